//! Writes scenes as a PDF with real text in subset fonts.
//!
//! printpdf holds a whole document as operations, at up to a megabyte a page. So each page is
//! serialized and compressed as a document of its own, and only its content stream is kept.

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData as FontFile;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use lopdf::{Document, ObjectId, Stream};
use printpdf::{
    Codepoint, DictItem, FontId, LineCapStyle, LineDashPattern, LinePoint, Op, PaintMode,
    ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Polygon, PolygonRing,
    Pt, Rgb, TextItem, TextMatrix,
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tiny_skia::PathSegment;

use crate::scene::{Color, Point, Primitive, Rect, Scene, StrokeStyle, Theme};
use crate::text::{FONT_FILES, FontData, Glyph, ShapedLine};

/// The number of pages that are compressed in parallel, and so the maximum held uncompressed.
const MAX_PENDING_PAGES: usize = 8;
/// An upper estimate of the bytes that a PDF object adds to its stream, to size the output once.
const OBJECT_OVERHEAD: usize = 256;

/// A glyph of a subset font.
struct SubsetGlyph {
    /// The glyph ID in the whole font.
    source_glyph_id: u16,
    /// In ems.
    advance: f32,
    /// The Unicode text that PDF text extraction returns for this glyph.
    text: String,
}

pub struct PdfWriter {
    title: String,
    /// Width and height in points.
    page_size: (f32, f32),
    faces: FontData,
    /// For each face, its glyphs in the order first used. The subset's glyph 0 is not among them.
    subsets: [Vec<SubsetGlyph>; FONT_FILES.len()],
    /// The index in `subsets` of each face and glyph ID.
    subset_indexes: FxHashMap<(usize, u16), usize>,
    /// The compressed content of each page before `pending_pages`.
    content_streams: Vec<Stream>,
    pending_pages: Vec<PdfPage>,
    /// The operations of the page being added.
    ops: Vec<Op>,
    /// The graphics state that `ops` has set, to avoid redundant operations.
    fill_color: Option<Color>,
    stroke_style: Option<StrokeStyle>,
}

fn format_font_id(face_index: usize) -> FontId {
    // The name of a subset font must start with six uppercase letters and a plus sign.
    let [high, low] =
        [face_index / 26, face_index % 26].map(|letter| char::from(b'A' + letter as u8));
    FontId(format!("CAGE{high}{low}+NotoSans"))
}

impl PdfWriter {
    pub fn new(title: &str, page_size: (f32, f32), faces: FontData) -> Self {
        Self {
            title: title.into(),
            page_size,
            faces,
            subsets: std::array::from_fn(|_| Vec::new()),
            subset_indexes: FxHashMap::default(),
            content_streams: Vec::new(),
            pending_pages: Vec::new(),
            ops: Vec::new(),
            fill_color: None,
            stroke_style: None,
        }
    }

    pub fn page_count(&self) -> usize {
        self.content_streams.len() + self.pending_pages.len()
    }

    /// `scene` must have no missing glyph. Returns `None` if a page can't be serialized.
    pub fn add_page(&mut self, scene: &Scene) -> Option<()> {
        self.fill_color = None;
        self.stroke_style = None;
        self.ops.push(Op::SetLineCapStyle { cap: LineCapStyle::ProjectingSquare });
        for primitive in &scene.primitives {
            self.draw_primitive(primitive);
        }
        let ops = std::mem::take(&mut self.ops);
        self.pending_pages.push(self.create_page(ops));
        if self.pending_pages.len() == MAX_PENDING_PAGES {
            self.compress_pending_pages()?;
        }
        Some(())
    }

    fn create_page(&self, ops: Vec<Op>) -> PdfPage {
        PdfPage::new(Pt(self.page_size.0).into(), Pt(self.page_size.1).into(), ops)
    }

    fn compress_pending_pages(&mut self) -> Option<()> {
        let streams: Option<Vec<Stream>> =
            self.pending_pages.par_drain(..).map(compress_page).collect();
        self.content_streams.extend(streams?);
        Some(())
    }

    /// Returns the PDF file, or `None` if a font can't be subset.
    pub fn finish(&mut self) -> Option<Vec<u8>> {
        self.compress_pending_pages()?;
        let mut document = PdfDocument::new(&self.title);
        // printpdf takes each font's widths and text mapping from the glyphs that the pages show, so
        // the first placeholder page shows them all.
        let mut placeholder_ops = vec![Op::StartTextSection];
        for (face_index, glyphs) in self.subsets.iter().enumerate() {
            if glyphs.is_empty() {
                continue;
            }
            let font = subset_font(self.faces.0[face_index]?, glyphs)?;
            document.resources.fonts.map.insert(format_font_id(face_index), font);
            let codepoints = (1..)
                .zip(glyphs)
                .map(|(id, glyph)| Codepoint::with_cid(id, 0.0, glyph.text.clone()));
            placeholder_ops.extend([
                Op::SetFont {
                    font: PdfFontHandle::External(format_font_id(face_index)),
                    size: Pt(1.0),
                },
                Op::ShowText { items: vec![TextItem::GlyphIds(codepoints.collect())] },
            ]);
        }
        placeholder_ops.push(Op::EndTextSection);
        for _ in 0..self.content_streams.len() {
            document.pages.push(self.create_page(std::mem::take(&mut placeholder_ops)));
        }
        let mut pdf = document.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
        // The trailer's `ID` is random, so it is removed to make the output deterministic.
        pdf.trailer.remove(b"ID");
        let content_ids = find_content_ids(&pdf)?;
        for id in &content_ids {
            pdf.objects.remove(id);
        }
        let streams =
            pdf.objects.par_iter_mut().filter_map(|(_, object)| object.as_stream_mut().ok());
        // A stream whose compression fails is written uncompressed.
        streams.filter(|stream| stream.allows_compression).for_each(|stream| _ = stream.compress());
        for (id, stream) in content_ids.into_iter().zip(self.content_streams.drain(..)) {
            pdf.set_object(id, stream);
        }
        let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
        let stream_length: usize = streams.map(|stream| stream.content.len()).sum();
        let mut bytes = Vec::with_capacity(stream_length + OBJECT_OVERHEAD * pdf.objects.len());
        pdf.save_to(&mut bytes).ok()?;
        Some(bytes)
    }

    fn draw_primitive(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Fill(rect, color) => {
                self.set_fill_color(*color);
                let corners = rect.to_corners().map(|corner| self.to_line_point(corner, false));
                self.draw_polygon(corners.to_vec(), PaintMode::Fill);
            }
            Primitive::RoundedFill(rect, radius, color) => {
                self.set_fill_color(*color);
                self.draw_rounded_rect(*rect, *radius, PaintMode::Fill);
            }
            Primitive::Outline(rect, radius, style) => {
                self.set_stroke_style(*style);
                self.draw_rounded_rect(*rect, *radius, PaintMode::Stroke);
            }
            Primitive::Strokes(segments, style) => {
                self.set_stroke_style(*style);
                for segment in segments {
                    let points = segment.map(|point| self.to_line_point(point, false)).to_vec();
                    self.ops
                        .push(Op::DrawLine { line: printpdf::Line { points, is_closed: false } });
                }
            }
            Primitive::Text { position, font_size, color, shaped_line } => {
                self.set_fill_color(*color);
                self.draw_text(*position, *font_size, shaped_line);
            }
        }
    }

    /// Flips the y axis, because the origin of a PDF page is at the bottom left.
    fn to_pdf_point(&self, point: Point) -> printpdf::Point {
        printpdf::Point {
            x: Pt(round_length(point.x)),
            y: Pt(round_length(self.page_size.1 - point.y)),
        }
    }

    fn to_line_point(&self, point: Point, is_control_point: bool) -> LinePoint {
        LinePoint { p: self.to_pdf_point(point), bezier: is_control_point }
    }

    fn draw_rounded_rect(&mut self, rect: Rect, corner_radius: f32, mode: PaintMode) {
        let Some(path) = rect.to_path(corner_radius) else { return };
        let mut points = Vec::new();
        let mut push_point = |tiny_skia::Point { x, y }, is_control_point| {
            points.push(self.to_line_point(Point { x, y }, is_control_point));
        };
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(end) | PathSegment::LineTo(end) => push_point(end, false),
                PathSegment::CubicTo(control1, control2, end) => {
                    push_point(control1, true);
                    push_point(control2, true);
                    push_point(end, false);
                }
                PathSegment::QuadTo(..) => unreachable!("Rect::to_path has no quadratic curves"),
                // printpdf closes every polygon.
                PathSegment::Close => {}
            }
        }
        self.draw_polygon(points, mode);
    }

    fn draw_polygon(&mut self, points: Vec<LinePoint>, mode: PaintMode) {
        let polygon = Polygon { rings: vec![PolygonRing { points }], mode, ..Polygon::default() };
        self.ops.push(Op::DrawPolygon { polygon });
    }

    fn set_fill_color(&mut self, color: Color) {
        if self.fill_color.replace(color) != Some(color) {
            self.ops.push(Op::SetFillColor { col: to_pdf_color(color) });
        }
    }

    fn set_stroke_style(&mut self, style: StrokeStyle) {
        if self.stroke_style.replace(style) != Some(style) {
            let dash = match style.get_dash_pattern() {
                Some(pattern) => LineDashPattern::new(0.0, &pattern),
                None => LineDashPattern::solid(),
            };
            self.ops.extend([
                Op::SetOutlineColor { col: to_pdf_color(style.color) },
                Op::SetOutlineThickness { pt: Pt(style.width) },
                Op::SetLineDashPattern { dash },
            ]);
        }
    }

    /// Adds `glyph` to the subset of its face. Returns its ID there and its advance in ems.
    fn register_glyph(&mut self, glyph: &Glyph) -> (u16, f32) {
        let subset = &mut self.subsets[glyph.face_index];
        let index = *self.subset_indexes.entry((glyph.face_index, glyph.id)).or_insert_with(|| {
            let advance = self.faces.parse_face(glyph.face_index).and_then(|font| {
                let units = font.glyph_hor_advance(ttf_parser::GlyphId(glyph.id))?;
                Some(f32::from(units) / f32::from(font.units_per_em()))
            });
            let advance = advance.unwrap_or(0.0);
            subset.push(SubsetGlyph { source_glyph_id: glyph.id, advance, text: String::new() });
            subset.len() - 1
        });
        if !glyph.text.is_empty() {
            subset[index].text.clone_from(&glyph.text);
        }
        (index as u16 + 1, subset[index].advance)
    }

    fn draw_text(&mut self, position: Point, font_size: f32, shaped_line: &ShapedLine) {
        // A cluster of several glyphs can't be extracted through the font's glyph-to-text mapping.
        let needs_actual_text = shaped_line.glyphs.iter().any(|glyph| glyph.text.is_empty())
            && !shaped_line.is_right_to_left;
        if needs_actual_text {
            let actual_text: String = ["\u{feff}"]
                .into_iter()
                .chain(shaped_line.glyphs.iter().map(|glyph| &*glyph.text))
                .collect();
            let data = actual_text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let map = [("ActualText".into(), DictItem::String { data, literal: false })].into();
            self.ops.push(Op::BeginMarkedContentWithProperties {
                tag: "Span".into(),
                properties: DictItem::Dict { map },
            });
        }
        self.ops.push(Op::StartTextSection);
        for run in shaped_line
            .glyphs
            .chunk_by(|glyph, next| glyph.face_index == next.face_index && glyph.y == next.y)
        {
            let origin = self.to_pdf_point(Point {
                x: position.x + run[0].x * font_size,
                y: position.y + run[0].y * font_size,
            });
            let glyphs = run.iter().enumerate().map(|(index, glyph)| {
                let (id, advance) = self.register_glyph(glyph);
                // A TJ adjustment is in thousandths of an em, and positive to the left.
                let offset = run
                    .get(index + 1)
                    .map_or(0.0, |next| ((glyph.x + advance - next.x) * 1000.0).round());
                Codepoint::with_cid(id, offset, glyph.text.clone())
            });
            let items = vec![TextItem::GlyphIds(glyphs.collect())];
            self.ops.extend([
                Op::SetFont {
                    font: PdfFontHandle::External(format_font_id(run[0].face_index)),
                    size: Pt(round_length(font_size)),
                },
                Op::SetTextMatrix {
                    matrix: TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, origin.x.0, origin.y.0]),
                },
                Op::ShowText { items },
            ]);
        }
        self.ops.push(Op::EndTextSection);
        if needs_actual_text {
            self.ops.push(Op::EndMarkedContentWithProperties);
        }
    }
}

/// Serializes and compresses the content of `page`. Glyph IDs are written unchanged, so the
/// fonts need not be known yet.
fn compress_page(page: PdfPage) -> Option<Stream> {
    let mut document = PdfDocument::new("");
    document.pages.push(page);
    let mut pdf = document.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    let id = *find_content_ids(&pdf)?.first()?;
    let lopdf::Object::Stream(mut stream) = pdf.objects.remove(&id)? else { return None };
    stream.compress().ok()?;
    stream.content.shrink_to_fit();
    Some(stream)
}

/// The ID of each page's content stream, in page order.
fn find_content_ids(pdf: &Document) -> Option<Vec<ObjectId>> {
    pdf.page_iter().map(|page| pdf.get_page_contents(page).first().copied()).collect()
}

fn subset_font(font_bytes: &[u8], glyphs: &[SubsetGlyph]) -> Option<PdfFont> {
    let ids: Vec<u16> =
        [0].into_iter().chain(glyphs.iter().map(|glyph| glyph.source_glyph_id)).collect();
    let font = ReadScope::new(font_bytes).read::<FontFile>().ok()?;
    let provider = font.table_provider(0).ok()?;
    let subset_bytes = subset(&provider, &ids, &SubsetProfile::Pdf, CmapTarget::Unicode).ok()?;
    Some(PdfFont::new(ParsedFont::from_bytes(&subset_bytes, 0, &mut Vec::new())?))
}

/// Rounds `length` to 0.01 pt, which is finer than any printer's resolution.
fn round_length(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn to_pdf_color(color: Color) -> printpdf::Color {
    let [red, green, blue] = Theme::Light.get_rgb(color).map(|channel| f32::from(channel) / 255.0);
    printpdf::Color::Rgb(Rgb::new(red, green, blue, None))
}
