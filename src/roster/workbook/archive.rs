//! Streams the XML parts of a zip archive, within a limit on their decompressed size.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use crate::roster::error::RosterError;

/// The limit on decompressed XML, over all parts that are read.
const MAX_XML_BYTES: u64 = 64 << 20;
/// The limit on tags and texts, over all parts. It bounds the parse time of many small elements.
const MAX_XML_EVENTS: usize = 4_000_000;
const MAX_XML_DEPTH: usize = 100;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    remaining_byte_count: u64,
    remaining_event_count: usize,
}

/// Element names have no namespace prefix. An empty element yields `Start` and then `End`.
pub enum XmlEvent<'a> {
    Start(&'a str, Attributes<'a>),
    End(&'a str),
    Text(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, local_name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        // The check for duplicate attributes is not needed to find one.
        attributes.with_checks(false);
        let attribute = attributes
            .map_while(Result::ok)
            .find(|attribute| attribute.key.local_name().into_inner() == local_name)?;
        attribute.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub fn get_number(&self, local_name: &str) -> Option<usize> {
        let number: u64 = self.get(local_name)?.parse().ok()?;
        Some(usize::try_from(number).unwrap_or(usize::MAX))
    }

    pub fn has_value(&self, local_name: &str, values: &[&str]) -> bool {
        self.get(local_name).is_some_and(|value| values.contains(&&*value))
    }
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, RosterError> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| RosterError::CorruptWorkbook)?;
        Ok(Self { zip, remaining_byte_count: MAX_XML_BYTES, remaining_event_count: MAX_XML_EVENTS })
    }

    pub fn contains(&self, path: &str) -> bool {
        self.zip.index_for_name(path).is_some()
    }

    pub fn parse_xml(
        &mut self,
        path: &str,
        mut handle_event: impl FnMut(XmlEvent) -> Result<(), RosterError>,
    ) -> Result<(), RosterError> {
        let part = self.zip.by_name(path).map_err(|_| RosterError::CorruptWorkbook)?;
        let size = part.size();
        self.remaining_byte_count =
            self.remaining_byte_count.checked_sub(size).ok_or(RosterError::TooMuchData)?;
        // A part that is longer than its declared size ends in an unclosed element.
        let mut reader = Reader::from_reader(BufReader::new(part.take(size.saturating_add(1))));
        let mut buffer = Vec::new();
        let mut depth = 0_usize;
        while depth <= MAX_XML_DEPTH {
            buffer.clear();
            self.remaining_event_count =
                self.remaining_event_count.checked_sub(1).ok_or(RosterError::TooMuchData)?;
            match reader.read_event_into(&mut buffer).map_err(|_| RosterError::CorruptWorkbook)? {
                Event::Start(tag) => {
                    depth += 1;
                    handle_event(XmlEvent::Start(tag.local_name().into_inner(), Attributes(&tag)))?;
                }
                Event::Empty(tag) => {
                    let name = tag.local_name().into_inner();
                    handle_event(XmlEvent::Start(name, Attributes(&tag)))?;
                    handle_event(XmlEvent::End(name))?;
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    handle_event(XmlEvent::End(tag.local_name().into_inner()))?;
                }
                Event::Text(text) => handle_event(XmlEvent::Text(&text.xml10_content()))?,
                Event::CData(text) => handle_event(XmlEvent::Text(&text.xml10_content()))?,
                Event::GeneralRef(reference) => {
                    let mut utf8 = [0; 4];
                    let text = match reference.resolve_char_ref() {
                        Ok(Some(character)) => Some(&*character.encode_utf8(&mut utf8)),
                        _ => resolve_xml_entity(&reference),
                    };
                    handle_event(XmlEvent::Text(text.ok_or(RosterError::CorruptWorkbook)?))?;
                }
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => break,
                _ => {}
            }
        }
        Err(RosterError::CorruptWorkbook)
    }
}
