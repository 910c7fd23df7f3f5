//! Splits a scene into tiles that are cached separately.
//!
//! iced fully repaints any geometry that has changed. On a 9×9 board with notes in every cell that
//! takes several frames, although a key press changes only a few cells.

use std::cell::{Cell, RefCell};

use iced::widget::canvas::{Cache, Frame, Geometry};
use iced::{Rectangle, Renderer, Size};
use itertools::iproduct;

use crate::puzzle::MAX_SIZE;
use crate::scene::{Point, Primitive, Rect, Scene, StrokeStyle, Theme};

/// The side length of a tile, in cells. iced clears a window-sized mask twice for each repainted
/// tile, so single-cell tiles are slower.
#[derive(Clone, Copy, Default)]
pub enum TileSize {
    /// For player moves, which change few cells, each with up to nine notes.
    #[default]
    Small = 2,
    /// For explanation steps, which highlight entire rows and columns.
    Large = 3,
}

#[derive(Default)]
pub struct TileCache {
    tiles: RefCell<Vec<Tile>>,
    /// The canvas size for which `tiles` is up to date. `None` after `invalidate`.
    canvas_size: Cell<Option<Size>>,
    theme: Cell<Theme>,
    tile_size: TileSize,
}

#[derive(Default)]
struct Tile {
    area: Rect,
    primitives: Vec<Primitive>,
    cache: Cache,
}

impl TileCache {
    /// Makes the next `draw` rebuild the scene and redraw the tiles that differ.
    pub fn invalidate(&mut self, tile_size: TileSize) {
        self.tile_size = tile_size;
        self.canvas_size.set(None);
    }

    /// Returns the geometry of each tile. `build_scene` returns the scene and the bounds of its top
    /// left cell, to which the tiles are aligned.
    pub fn draw(
        &self,
        renderer: &Renderer,
        canvas_size: Size,
        theme: Theme,
        build_scene: impl FnOnce() -> (Scene, Rect),
        draw_primitives: impl Fn(&[Primitive], &mut Frame),
    ) -> Vec<Geometry> {
        let mut tiles = self.tiles.borrow_mut();
        if self.theme.replace(theme) != theme {
            tiles.clear();
        }
        if self.canvas_size.replace(Some(canvas_size)) != Some(canvas_size) || tiles.is_empty() {
            let (scene, first_cell_bounds) = build_scene();
            let contents = split_into_tiles(scene, first_cell_bounds, self.tile_size, canvas_size);
            tiles.resize_with(contents.len(), Tile::default);
            for (tile, (area, primitives)) in tiles.iter_mut().zip(contents) {
                if tile.area != area || tile.primitives != primitives {
                    tile.area = area;
                    tile.primitives = primitives;
                    tile.cache.clear();
                }
            }
        }
        let draw_tile = |Tile { area, primitives, cache }: &Tile| {
            let bounds = Rectangle { x: area.x, y: area.y, width: area.width, height: area.height };
            cache.draw_with_bounds(renderer, bounds, |frame| draw_primitives(primitives, frame))
        };
        tiles.iter().map(draw_tile).collect()
    }
}

/// Returns the area of each tile in row-major order, with the primitives that overlap it.
fn split_into_tiles(
    scene: Scene,
    first_cell_bounds: Rect,
    tile_size: TileSize,
    canvas_size: Size,
) -> Vec<(Rect, Vec<Primitive>)> {
    let compute_edges = |start: f32, cell_size: f32, end: f32| -> Vec<f32> {
        let cell_counts = (tile_size as usize..MAX_SIZE).step_by(tile_size as usize);
        let inner_edges = cell_counts.map(|cell_count| start + cell_count as f32 * cell_size);
        [0.0].into_iter().chain(inner_edges.filter(|&edge| edge < end)).chain([end]).collect()
    };
    let x_edges = compute_edges(first_cell_bounds.x, first_cell_bounds.width, canvas_size.width);
    let y_edges = compute_edges(first_cell_bounds.y, first_cell_bounds.height, canvas_size.height);
    let mut tiles: Vec<_> = iproduct!(y_edges.array_windows(), x_edges.array_windows())
        .map(|(&[top, bottom], &[left, right])| {
            (Rect { x: left, y: top, width: right - left, height: bottom - top }, Vec::new())
        })
        .collect();
    let find_overlapped_indexes = |edges: &[f32], start: f32, length: f32| {
        edges[1..].partition_point(|&edge| edge <= start)
            ..edges[..edges.len() - 1].partition_point(|&edge| edge < start + length)
    };
    let mut add_to_tiles = |primitive: Primitive| {
        let Rect { x, y, width, height } = compute_bounds(&primitive);
        let row_indexes = find_overlapped_indexes(&y_edges, y, height);
        let column_indexes = find_overlapped_indexes(&x_edges, x, width);
        for (row, column) in iproduct!(row_indexes, column_indexes) {
            let (area, primitives) = &mut tiles[row * (x_edges.len() - 1) + column];
            let Primitive::Fill(rect, color) = primitive else {
                primitives.push(primitive.clone());
                continue;
            };
            // A primitive that exceeds its tile is painted through a clip mask, many times slower.
            if let Some(clipped) = rect.intersection(*area) {
                primitives.push(Primitive::Fill(clipped, color));
            }
        }
    };
    for primitive in scene.primitives {
        if let Primitive::Strokes(segments, style) = primitive {
            for segment in segments {
                add_to_tiles(snap_to_pixels(segment, style));
            }
        } else {
            add_to_tiles(primitive);
        }
    }
    tiles
}

/// Converts a solid axis-aligned segment to a pixel-aligned fill, which is sharper and faster to
/// paint. Any other segment remains a stroke.
fn snap_to_pixels([start, end]: [Point; 2], style: StrokeStyle) -> Primitive {
    if style.is_dashed || style.width < 1.0 || start.x != end.x && start.y != end.y {
        return Primitive::Strokes(vec![[start, end]], style);
    }
    let thickness = style.width.round();
    let snap_interval = |first: f32, second: f32| {
        let [min, max] = [first.min(second), first.max(second)]
            .map(|coordinate| (coordinate - thickness / 2.0).round());
        (min, max - min + thickness)
    };
    let (x, width) = snap_interval(start.x, end.x);
    let (y, height) = snap_interval(start.y, end.y);
    Primitive::Fill(Rect { x, y, width, height }, style.color)
}

/// Returns the bounding box of `primitive`. A `Primitive::Strokes` must have exactly one segment.
fn compute_bounds(primitive: &Primitive) -> Rect {
    match primitive {
        Primitive::Fill(rect, _) | Primitive::RoundedFill(rect, ..) => *rect,
        Primitive::Outline(rect, _, style) => rect.inset(-style.width / 2.0),
        Primitive::Strokes(segments, style) => {
            let [start, end] = segments[0];
            Rect {
                x: start.x.min(end.x),
                y: start.y.min(end.y),
                width: (start.x - end.x).abs(),
                height: (start.y - end.y).abs(),
            }
            .inset(-style.width * 0.75)
        }
        Primitive::Text { position, font_size: size, shaped_line, .. } => Rect {
            x: position.x - 0.1 * size,
            y: position.y - 0.9 * size,
            width: (shaped_line.width + 0.2) * size,
            height: 1.15 * size,
        },
    }
}
