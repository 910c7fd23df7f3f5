//! The browser implementation of the platform interface, over `assets/web/host.js`.

use std::io;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::input_file::InputFile;
use super::startup_options::StartupOptions;
use crate::storage;
use crate::storage::{Id, StorageBackend};
use crate::text::{FONT_FILES, FontData};

mod host {
    use super::*;

    #[wasm_bindgen(js_namespace = host)]
    extern "C" {
        #[wasm_bindgen(catch, js_name = readItem)]
        pub fn read_item(name: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch, js_name = writeItem)]
        pub fn write_item(name: &str, text: Option<&str>) -> Result<(), JsValue>;
        #[wasm_bindgen(js_name = listKeys)]
        pub fn list_keys() -> Vec<String>;
        #[wasm_bindgen(js_name = isLocalFile)]
        pub fn is_local_file() -> bool;
        #[wasm_bindgen(js_name = loadSessionPlayer)]
        pub fn load_session_player() -> Option<String>;
        #[wasm_bindgen(js_name = saveSessionPlayer)]
        pub fn save_session_player(id: &str);
        #[wasm_bindgen(js_name = setUnsavedWork)]
        pub fn set_unsaved_work(has_unsaved_work: bool);
        #[wasm_bindgen(js_name = takeLinkedCode)]
        pub fn take_linked_code() -> Option<String>;
        #[wasm_bindgen(js_name = getPreloadedFont)]
        pub fn get_preloaded_font(font: &str) -> Option<Vec<u8>>;
        #[wasm_bindgen(js_name = fetchFont)]
        pub fn fetch_font(name: &str) -> Promise;
        #[wasm_bindgen(js_name = pickFile)]
        pub fn pick_file() -> Promise;
        #[wasm_bindgen(js_name = downloadFile)]
        pub fn download_file(name: &str, bytes: &[u8]);
        #[wasm_bindgen(js_name = writeClipboard)]
        pub fn write_clipboard(text: &str);
        #[wasm_bindgen(js_name = readClipboard)]
        pub fn read_clipboard() -> Promise;
        #[wasm_bindgen(js_name = hasCoarsePointer)]
        pub fn has_coarse_pointer() -> bool;
        #[wasm_bindgen(js_name = promptText)]
        pub fn prompt_text(value: &str) -> String;
        #[wasm_bindgen(js_name = findLocalVoice)]
        pub fn find_local_voice(language: &str) -> JsValue;
        #[wasm_bindgen(js_name = speakText)]
        pub fn speak_text(text: &str, language: &str);
    }
}

/// `localStorage`. A page's scripts run on one thread, so no lock is needed.
struct BrowserBackend;

impl StorageBackend for BrowserBackend {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let text = host::read_item(name).map_err(|_| ErrorKind::PermissionDenied)?;
        Ok(text.ok_or(ErrorKind::NotFound)?.into_bytes())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::write_item(name, Some(&String::from_utf8_lossy(bytes))).map_err(|error| {
            let error = js_sys::Error::unchecked_from_js(error);
            if error.name() == "QuotaExceededError" {
                ErrorKind::QuotaExceeded.into()
            } else {
                ErrorKind::PermissionDenied.into()
            }
        })
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.read(name)?).and_then(|()| self.remove(name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        Ok(host::write_item(name, None).map_err(|_| ErrorKind::PermissionDenied)?)
    }

    fn list(&self, directory: &str) -> Vec<String> {
        let is_entry = |name: &String| name.rsplit_once('/').unwrap_or_default().0 == directory;
        host::list_keys().into_iter().filter(is_entry).collect()
    }

    fn lock(&self) -> Option<std::fs::File> {
        None
    }

    fn display_path(&self, name: &str) -> String {
        name.into()
    }

    fn is_shared_origin(&self) -> bool {
        host::is_local_file()
    }
}

/// Returns this tab's profile ID from before the page reload. It is per tab, because other tabs can
/// select other profiles.
pub fn load_session_player() -> Option<Id> {
    host::load_session_player()?.try_into().ok()
}

pub fn save_session_player(id: Id) {
    host::save_session_player(&id.to_string());
}

/// Enables the browser's confirmation prompt on page close while `has_unsaved_work` is `true`.
pub fn set_unsaved_work(has_unsaved_work: bool) {
    host::set_unsaved_work(has_unsaved_work);
}

/// Sets `StartupOptions::file` to the puzzle code in the URL fragment, if there is one.
pub fn load_startup_options() -> StartupOptions {
    let faces =
        FontData(FONT_FILES.map(|name| host::get_preloaded_font(name).map(|bytes| &*bytes.leak())));
    let file = host::take_linked_code().map(|code| InputFile::from_bytes(&code, code.as_bytes()));
    StartupOptions {
        backend: Arc::new(BrowserBackend),
        locale: None,
        file,
        faces,
        seed: rand::random(),
    }
}

fn await_promise<T: Send + 'static>(
    promise: Promise,
    read: fn(JsValue) -> Option<T>,
) -> Task<Option<T>> {
    Task::future(async move {
        JsFuture::from(promise).await.ok().filter(|value| value.is_truthy()).and_then(read)
    })
}

pub fn pick_file() -> Task<InputFile> {
    let source = |pair| {
        let pair = Array::from(&pair);
        Some(InputFile::from_bytes(
            &pair.get(0).as_string()?,
            &Uint8Array::new(&pair.get(1)).to_vec(),
        ))
    };
    await_promise(host::pick_file(), source).and_then(Task::done)
}

pub fn pick_directory() -> Task<PathBuf> {
    Task::none()
}

pub fn pick_save_path(_title: &str, _extension: &str) -> Task<PathBuf> {
    Task::none()
}

pub fn save_file(
    title: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, (PathBuf, io::Error)> {
    let name = format!("{}.{extension}", storage::to_file_stem(title));
    host::download_file(&name, bytes);
    Ok(name.into())
}

pub fn open_in_viewer(_path: &Path) -> bool {
    false
}

pub fn write_clipboard<M: Send + 'static>(text: String) -> Task<M> {
    host::write_clipboard(&text);
    Task::none()
}

pub fn read_clipboard() -> Task<Option<String>> {
    await_promise(host::read_clipboard(), |text| text.as_string())
}

/// On a touch device, a canvas opens no on-screen keyboard but `window.prompt` does.
pub fn get_text_prompt() -> Option<fn(&str) -> String> {
    host::has_coarse_pointer().then_some(host::prompt_text)
}

pub fn can_speak(language: &str) -> bool {
    host::find_local_voice(language).is_truthy()
}

pub fn speak_text(text: &str, language: &str) {
    host::speak_text(text, language);
}

pub fn fetch_font(face: usize) -> Task<Option<Vec<u8>>> {
    await_promise(host::fetch_font(FONT_FILES[face]), |bytes| {
        Some(Uint8Array::new(&bytes).to_vec())
    })
}
