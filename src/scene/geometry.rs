//! Points and rectangles, in pixels or in PDF points, with the origin at the top left.

use tiny_skia::{Path, PathBuilder};

/// The distance from each end of a cubic Bézier quarter circle to its control point, per unit radius.
const QUARTER_CIRCLE_CONTROL_DISTANCE: f32 = 0.552_284_8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// The square that extends `radius` from `center` on each side.
    pub(super) fn from_center(center: Point, radius: f32) -> Self {
        Self {
            x: center.x - radius,
            y: center.y - radius,
            width: 2.0 * radius,
            height: 2.0 * radius,
        }
    }

    /// The point at `x_fraction` of the width and `y_fraction` of the height.
    pub fn get_point(self, x_fraction: f32, y_fraction: f32) -> Point {
        Point { x: self.x + x_fraction * self.width, y: self.y + y_fraction * self.height }
    }

    /// Returns the corners in clockwise order, starting at the top left.
    pub fn to_corners(self) -> [Point; 4] {
        [
            self.get_point(0.0, 0.0),
            self.get_point(1.0, 0.0),
            self.get_point(1.0, 1.0),
            self.get_point(0.0, 1.0),
        ]
    }

    /// The endpoints of each edge, clockwise from the top one.
    pub fn to_edges(self) -> [[Point; 2]; 4] {
        let corners = self.to_corners();
        [0, 1, 2, 3].map(|index| [corners[index], corners[(index + 1) % 4]])
    }

    /// Moves each edge inwards by `distance`, or outwards if that is negative.
    pub fn inset(self, distance: f32) -> Self {
        Self {
            x: self.x + distance,
            y: self.y + distance,
            width: self.width - 2.0 * distance,
            height: self.height - 2.0 * distance,
        }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0.0 && height > 0.0).then_some(Self { x, y, width, height })
    }

    /// The closed path of lines and cubic curves that every back end uses for this rectangle, so
    /// that corners and dash phases agree. It runs clockwise from the left end of the top edge.
    ///
    /// `corner_radius` is limited to half the shorter side. Returns `None` if a coordinate is not
    /// finite.
    pub fn to_path(self, corner_radius: f32) -> Option<Path> {
        let radius = corner_radius.min(self.width / 2.0).min(self.height / 2.0).max(0.0);
        let corners = self.to_corners();
        // The unit vector of the edge that starts at each corner.
        let directions = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
        let control_offset = radius * (1.0 - QUARTER_CIRCLE_CONTROL_DISTANCE);
        let mut builder = PathBuilder::new();
        builder.move_to(self.x + radius, self.y);
        for edge in 0..4 {
            let Point { x, y } = corners[(edge + 1) % 4];
            let (in_x, in_y) = directions[edge];
            let (out_x, out_y) = directions[(edge + 1) % 4];
            if radius > 0.0 {
                builder.line_to(x - in_x * radius, y - in_y * radius);
                builder.cubic_to(
                    x - in_x * control_offset,
                    y - in_y * control_offset,
                    x + out_x * control_offset,
                    y + out_y * control_offset,
                    x + out_x * radius,
                    y + out_y * radius,
                );
            } else if edge < 3 {
                builder.line_to(x, y);
            }
        }
        builder.close();
        builder.finish()
    }
}
