//! The PDF and image back ends draw the scene's rounded corners and dashes.

use cagewise::export::image::{BoardImage, ImageFormat};
use cagewise::export::pdf::PdfWriter;
use cagewise::lesson;
use cagewise::locale::Locale;
use cagewise::puzzle::Cell;
use cagewise::scene::{
    BoardFrame, BoardRenderState, Color, Emphasis, Primitive, Rect, Scene, StrokeStyle,
};
use cagewise::text::{FontData, Fonts};
use lopdf::content::Content;
use lopdf::{Document, Object};
use tiny_skia::Pixmap;

#[test]
fn pdf_outline_has_rounded_corners_and_dashes_proportional_to_its_width() {
    let rect = Rect { x: 10.0, y: 10.0, width: 60.0, height: 40.0 };
    let style = StrokeStyle { width: 2.0, color: Color::Black, is_dashed: true };
    let mut writer = PdfWriter::new("", (100.0, 100.0), FontData::default());
    writer.add_page(&Scene { primitives: vec![Primitive::Outline(rect, 8.0, style)] }).unwrap();
    let document = Document::load_mem(&writer.finish().unwrap()).unwrap();
    let content: Content =
        document.get_and_decode_page_content(document.page_iter().next().unwrap()).unwrap();
    let find_operands = |operator: &str| -> Vec<&[Object]> {
        let matches = content.operations.iter().filter(|operation| operation.operator == operator);
        matches.map(|operation| &operation.operands[..]).collect()
    };
    let parse_numbers = |objects: &[Object]| -> Vec<f32> {
        objects.iter().map(|object| object.as_float().unwrap()).collect()
    };
    assert_eq!(parse_numbers(find_operands("d")[0][0].as_array().unwrap()), [6.0, 7.0]);
    let curve_ends: Vec<_> =
        find_operands("c").iter().map(|operands| parse_numbers(&operands[4..])).collect();
    assert_eq!(curve_ends, [[70.0, 82.0], [62.0, 50.0], [10.0, 58.0], [18.0, 90.0]]);
}

#[test]
fn image_frame_has_rounded_corners() {
    let course = lesson::load_course();
    let puzzle = course[0].parts[0].unique_puzzle.puzzle();
    let (locale, fonts) = (Locale::english(), Fonts::new(FontData::from_embedded_fonts()));
    let mut render_state = BoardRenderState::default();
    render_state.cells[Cell::new(1, 1)].emphasis = Some(Emphasis::Frame(Color::Black));
    let image = BoardImage::new(puzzle, &render_state, "", &locale, &fonts).unwrap();

    let svg = String::from_utf8(image.encode(ImageFormat::Svg)).unwrap();
    let element = svg.lines().find(|line| line.contains(r##"stroke="#000000""##)).unwrap();
    assert_eq!(element.matches('C').count(), 4, "{element}");

    let pixmap = Pixmap::decode_png(&image.encode(ImageFormat::Png)).unwrap();
    let length = pixmap.width() as f32;
    let area = Rect { x: 0.0, y: 0.0, width: length, height: length };
    let mut scene = Scene::default();
    render_state.draw(
        &mut scene,
        puzzle,
        BoardFrame::from_available_area(area, puzzle.size()),
        &locale,
        &fonts,
    );
    let rect = scene.primitives.iter().find_map(|primitive| match primitive {
        Primitive::Outline(rect, ..) => Some(*rect),
        _ => None,
    });
    let is_black = |x_fraction, y_fraction| {
        let point = rect.unwrap().get_point(x_fraction, y_fraction);
        pixmap.pixel(point.x.ceil() as u32, point.y.ceil() as u32).unwrap().red() == 0
    };
    assert!(is_black(0.5, 1.0) && !is_black(1.0, 1.0));
}
