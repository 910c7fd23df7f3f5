//! The puzzle code, which encodes a whole puzzle in base 32. `docs/formats.md` has the bit layout.

use super::tokens::is_dash;
use super::{ParseErrorKind, cage_borders};
use crate::puzzle::{
    Cage, Clue, Digits, MAX_DIGIT, MIN_SIZE, Number, Op, Puzzle, Technique, TechniqueSet,
};

/// Crockford's base 32, which omits I, L, O and U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The first symbol of a code. Later versions increment it.
const VERSION: u8 = 10;
const TECHNIQUE_BITS: u32 = 24;
const _: () = assert!(Technique::ALL.len() <= TECHNIQUE_BITS as usize, "needs a new code version");
/// The length of the shortest code, which encodes a 3×3 grid with one cage.
const MIN_LENGTH: usize = 7;

pub fn encode_puzzle(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let is_compact = puzzle.digits().is_standard()
        && puzzle.cages().iter().all(|cage| is_compact_cage(cage, size));
    let mut bits =
        BitWriter { symbols: Vec::with_capacity(96), pending_bits: 0, pending_bit_count: 0 };
    bits.push(VERSION.into(), 5);
    bits.push((size - MIN_SIZE) as u64, 3);
    bits.push(is_compact.into(), 1);
    bits.push(puzzle.techniques.is_some().into(), 1);
    if let Some(techniques) = puzzle.techniques {
        bits.push(techniques.iter().map(get_technique_mask).sum(), TECHNIQUE_BITS);
    }
    if !is_compact {
        for value in puzzle.digits().values() {
            bits.push((value + MAX_DIGIT) as u64, 8);
        }
    }
    for (first_cell, second_cell) in cage_borders::iter_adjacent_pairs(size) {
        bits.push((puzzle.cage_at(first_cell) == puzzle.cage_at(second_cell)).into(), 1);
    }
    for &Cage { cells, clue } in puzzle.cages() {
        let ops = list_allowed_ops(cells.len(), is_compact);
        bits.push(
            ops.iter().position(|&op| op == clue.op).unwrap_or(0) as u64,
            compute_bit_width(ops.len() as u64 - 1),
        );
        if is_compact {
            bits.push(clue.target as u64, compute_target_width(clue.op, cells.len(), size));
        } else {
            let magnitude = clue.target.unsigned_abs();
            bits.push((clue.target < 0).into(), 1);
            bits.push(compute_bit_width(magnitude).into(), 6);
            bits.push(magnitude, compute_bit_width(magnitude));
        }
    }
    bits.push(0, (5 - bits.pending_bit_count) % 5);
    bits.symbols.push(compute_checksum(&bits.symbols));
    bits.symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

/// Formats `code` in groups of five characters, which are easier to transcribe.
pub fn format_in_groups(code: &str) -> String {
    let groups: Vec<_> = code.as_bytes().chunks(5).map(String::from_utf8_lossy).collect();
    groups.join(" ")
}

/// Whether `line` is more likely a puzzle code than ordinary text.
pub(super) fn resembles_code(line: &str) -> bool {
    let split_groups = || line.split([' ', '\t', '-']).filter(|group| !group.is_empty());
    let is_long_with_digit = |group: &str| {
        group.contains(|character: char| character.is_ascii_digit()) && group.len() > 3
    };
    let length: usize = split_groups().map(str::len).sum();
    let has_digits_and_letters = split_groups().any(is_long_with_digit)
        && split_groups().any(|group| group.contains(char::is_alphabetic));
    length >= MIN_LENGTH
        && split_groups().all(|group| group.chars().all(char::is_alphanumeric))
        && (split_groups().count() == 1 && length > 12 || has_digits_and_letters && length > 9)
}

/// Whether `text` could be a part of a code.
pub(super) fn has_only_code_characters(text: &str) -> bool {
    text.chars()
        .all(|character| is_group_separator(character) || decode_symbol(character).is_some())
}

fn is_group_separator(character: char) -> bool {
    character.is_whitespace() || is_dash(character)
}

pub fn decode_puzzle(code: &str) -> Result<Puzzle, ParseErrorKind> {
    let symbols =
        code.chars().filter(|&character| !is_group_separator(character)).map(decode_symbol);
    let symbols: Vec<u8> = symbols.collect::<Option<_>>().ok_or(ParseErrorKind::InvalidCode)?;
    match symbols[..] {
        [ref body @ .., checksum]
            if symbols.len() < MIN_LENGTH || compute_checksum(body) != checksum =>
        {
            Err(ParseErrorKind::InvalidCode)
        }
        [VERSION, ref body @ .., _] => decode_body(body).ok_or(ParseErrorKind::InvalidCode),
        [version, ..] if (VERSION..VERSION + 6).contains(&version) => {
            Err(ParseErrorKind::UnsupportedCodeVersion)
        }
        _ => Err(ParseErrorKind::InvalidCode),
    }
}

fn decode_body(body: &[u8]) -> Option<Puzzle> {
    let mut bits =
        body.iter().flat_map(|symbol| (0..5).rev().map(move |bit| u64::from(symbol >> bit & 1)));
    let mut read_bits =
        |width: u32| (0..width).try_fold(0, |value, _| Some(value << 1 | bits.next()?));
    let size = read_bits(3)? as usize + MIN_SIZE;
    let is_compact = read_bits(1)? == 1;
    let has_techniques = read_bits(1)? == 1;
    let mut techniques = None;
    if has_techniques {
        let mask = read_bits(TECHNIQUE_BITS)?;
        let enabled_techniques =
            TechniqueSet::ALL.iter().filter(|&technique| mask & get_technique_mask(technique) != 0);
        techniques = Some(enabled_techniques.collect());
    }
    let digits = if is_compact {
        Digits::standard(size).ok()?
    } else {
        let values = (0..size).map(|_| Some(read_bits(8)? as Number - MAX_DIGIT));
        Digits::new(&values.collect::<Option<Vec<_>>>()?).ok()?
    };
    let join_flags: Vec<_> = cage_borders::iter_adjacent_pairs(size)
        .map(|_| Some(read_bits(1)? == 1))
        .collect::<Option<_>>()?;
    let mut cages = Vec::new();
    for cells in cage_borders::build_cages(size, join_flags.into_iter()) {
        let ops = list_allowed_ops(cells.len(), is_compact);
        let op = *ops.get(read_bits(compute_bit_width(ops.len() as u64 - 1))? as usize)?;
        let target = if is_compact {
            read_bits(compute_target_width(op, cells.len(), size))? as Number
        } else {
            let sign = 1 - 2 * read_bits(1)? as Number;
            let magnitude_width = read_bits(6)? as u32;
            sign * read_bits(magnitude_width)? as Number
        };
        cages.push(Cage { cells, clue: Clue { op, target } });
    }
    let mut puzzle = Puzzle::new(digits, cages).ok()?;
    puzzle.techniques = techniques;
    // Accepts only the canonical encoding, which detects most deleted or inserted characters.
    let canonical = encode_puzzle(&puzzle);
    canonical[1..canonical.len() - 1]
        .chars()
        .map(decode_symbol)
        .eq(body.iter().copied().map(Some))
        .then_some(puzzle)
}

/// The bit of `technique` in a code. These values are released, and independent of the enum's order.
/// All [`TECHNIQUE_BITS`] are in use, so another technique needs a new code version.
fn get_technique_mask(technique: Technique) -> u64 {
    1 << match technique {
        Technique::Freebie => 0,
        Technique::LastInLine => 1,
        Technique::CageRemainder => 2,
        Technique::UniqueCombination => 3,
        Technique::LastCandidate => 4,
        Technique::DifferencePair => 5,
        Technique::QuotientPair => 6,
        Technique::Factors => 7,
        Technique::SumCombinations => 8,
        Technique::CageParity => 9,
        Technique::OnlyPlace => 10,
        Technique::LineSum => 11,
        Technique::CageClaim => 12,
        Technique::Pair => 13,
        Technique::Parity => 14,
        Technique::LineNeedsCage => 15,
        Technique::Subset => 16,
        Technique::MultiLineSum => 17,
        Technique::LineProduct => 18,
        Technique::TwoCages => 19,
        Technique::SumBounds => 20,
        Technique::DigitCount => 21,
        Technique::XWing => 22,
        Technique::WhatIf => 23,
    }
}

/// The operators that a cage of `cell_count` cells can have. An operator's index in the list is its
/// released wire ID, independent of the order of [`Op`].
fn list_allowed_ops(cell_count: usize, is_compact: bool) -> &'static [Op] {
    match cell_count {
        1 => &[Op::Given],
        _ if !is_compact => &[Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden],
        2 => &[Op::Add, Op::Subtract, Op::Multiply, Op::Divide],
        _ => &[Op::Add, Op::Multiply],
    }
}

/// Whether `cage` fits the compact encoding, whose field widths depend on it and `grid_size`.
fn is_compact_cage(cage: &Cage, grid_size: usize) -> bool {
    let Clue { op, target } = cage.clue;
    list_allowed_ops(cage.cells.len(), true).contains(&op)
        && (0..1 << compute_target_width(op, cage.cells.len(), grid_size)).contains(&target)
}

/// The bit width of the maximum target with the digits 1 to `grid_size`.
fn compute_target_width(op: Op, cell_count: usize, grid_size: usize) -> u32 {
    let grid_size = grid_size as u64;
    let max_value = match op {
        Op::Add => grid_size * cell_count as u64,
        Op::Multiply if cell_count == 2 => grid_size * (grid_size - 1),
        Op::Multiply => grid_size.saturating_pow(cell_count as u32),
        Op::Subtract | Op::Divide | Op::Given | Op::Hidden => grid_size,
    };
    compute_bit_width(max_value).min(50)
}

fn compute_bit_width(max_value: u64) -> u32 {
    u64::BITS - max_value.leading_zeros()
}

fn decode_symbol(character: char) -> Option<u8> {
    let normalized = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&byte| char::from(byte) == normalized).map(|symbol| symbol as u8)
}

/// A polynomial checksum over GF(32), which detects any single substitution and any transposition
/// of adjacent symbols.
fn compute_checksum(symbols: &[u8]) -> u8 {
    let multiply_by_x = |sum: u8| if sum & 16 == 0 { sum << 1 } else { sum << 1 ^ 0b10_0101 };
    symbols.iter().fold(0, |sum, &symbol| multiply_by_x(sum ^ symbol))
}

struct BitWriter {
    symbols: Vec<u8>,
    pending_bits: u64,
    pending_bit_count: u32,
}

impl BitWriter {
    fn push(&mut self, value: u64, bit_width: u32) {
        self.pending_bits = self.pending_bits << bit_width | value;
        self.pending_bit_count += bit_width;
        while self.pending_bit_count >= 5 {
            self.pending_bit_count -= 5;
            self.symbols.push((self.pending_bits >> self.pending_bit_count & 31) as u8);
        }
    }
}
