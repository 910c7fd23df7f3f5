//! The behaviour of `-o` when the output path exists.
#![cfg(unix)]

use std::fs;
use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use crate::cli_runner::{ProcessOutput, build_command, run_with_input};
use crate::samples::SMALL;

/// Each subcommand that writes a file, with the file's name and signature bytes.
const WRITERS: [(&str, &str, &[u8]); 2] =
    [("worksheet", "a.pdf", b"%PDF"), ("picture", "a.svg", b"<svg")];

fn write_output(subcommand: &str, output_path: &Path) -> ProcessOutput {
    run_with_input(
        &mut build_command([subcommand, "-", "-o", output_path.to_str().unwrap()]),
        SMALL,
    )
}

#[test]
fn read_only_output_is_rejected_and_file_mode_is_preserved() {
    for (subcommand, name, signature) in WRITERS {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join(name);
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o400)).unwrap();
        let output = write_output(subcommand, &path);
        assert!(output.exit_code == Some(1) && output.stderr.contains("not allowed"), "{output:?}");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        assert_eq!(write_output(subcommand, &path).exit_code, Some(0));
        assert!(fs::read(&path).unwrap().starts_with(signature));
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn symbolic_link_is_preserved_and_its_target_is_written() {
    for (subcommand, name, signature) in WRITERS {
        let directory = tempfile::tempdir().unwrap();
        let (link, target) = (directory.path().join(name), directory.path().join("target"));
        symlink("target", &link).unwrap();
        // `target` exists only in the second iteration.
        for _ in 0..2 {
            assert_eq!(write_output(subcommand, &link).exit_code, Some(0));
            assert!(link.is_symlink() && fs::read(&target).unwrap().starts_with(signature));
            fs::write(&target, "old").unwrap();
        }
    }
}
