//! Writes shapes as an SVG file.

use tiny_skia::{Path, PathSegment};

use super::shape::Shape;
use crate::scene::{Color, StrokeStyle, Theme};

pub(super) fn encode_svg(shapes: &[Shape], width: u32, height: u32) -> String {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    );
    for shape in shapes {
        let (path, attributes) = match shape {
            Shape::Filled(path, color) => (path, format!(r#"fill="{}""#, format_color(*color))),
            Shape::Stroked(path, style) => (path, format_stroke_attributes(style)),
        };
        svg += &format!("\n<path d=\"{}\" {attributes}/>", format_path_data(path));
    }
    svg + "\n</svg>\n"
}

fn format_path_data(path: &Path) -> String {
    let mut data = String::new();
    for segment in path.segments() {
        let (command, points): (char, &[_]) = match segment {
            PathSegment::MoveTo(end) => ('M', &[end]),
            PathSegment::LineTo(end) => ('L', &[end]),
            PathSegment::QuadTo(control, end) => ('Q', &[control, end]),
            PathSegment::CubicTo(control1, control2, end) => ('C', &[control1, control2, end]),
            PathSegment::Close => ('Z', &[]),
        };
        data.push(command);
        for point in points {
            data += &format!("{:.1} {:.1} ", point.x, point.y);
        }
    }
    data
}

fn format_stroke_attributes(style: &StrokeStyle) -> String {
    let (color, width) = (format_color(style.color), style.width);
    let dash_array = match style.get_dash_pattern() {
        Some([dash, gap]) => format!("{dash} {gap}"),
        None => "none".into(),
    };
    format!(
        r#"fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="square" stroke-dasharray="{dash_array}""#
    )
}

fn format_color(color: Color) -> String {
    let [red, green, blue] = Theme::Light.get_rgb(color);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
