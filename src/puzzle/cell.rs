//! Cells and lines. Every grid is indexed as the top left corner of a 9×9 grid, so the row and
//! column masks are constants.

use std::fmt;
use std::ops::{Index, IndexMut};

pub const MIN_SIZE: usize = 3;
pub const MAX_SIZE: usize = 9;
const MAX_CELL_COUNT: usize = MAX_SIZE * MAX_SIZE;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self((row * MAX_SIZE + column) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Parses a `name` such as `B3` or `b3`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.trim().as_bytes() {
            [letter, row @ b'1'..=b'9'] => {
                let column = usize::from(letter.to_ascii_uppercase().wrapping_sub(b'A'));
                (column < MAX_SIZE).then(|| Self::new(usize::from(row - b'1'), column))
            }
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        const NAMES: &str = "A1B1C1D1E1F1G1H1I1A2B2C2D2E2F2G2H2I2A3B3C3D3E3F3G3H3I3\
                             A4B4C4D4E4F4G4H4I4A5B5C5D5E5F5G5H5I5A6B6C6D6E6F6G6H6I6\
                             A7B7C7D7E7F7G7H7I7A8B8C8D8E8F8G8H8I8A9B9C9D9E9F9G9H9I9";
        &NAMES[2 * self.index()..][..2]
    }

    pub const fn row(self) -> usize {
        (self.0 / MAX_SIZE as u8) as usize
    }

    pub const fn column(self) -> usize {
        (self.0 % MAX_SIZE as u8) as usize
    }

    /// Returns the lines that contain this cell, as `[row, column]`.
    pub const fn lines(self) -> [Line; 2] {
        [Line::row(self.row()), Line::column(self.column())]
    }

    /// Returns the cells in the row or column of `self`, excluding `self`.
    #[inline]
    pub fn peers(self) -> CellSet {
        let [row, column] = self.lines();
        (row.cells() | column.cells()).without(self)
    }

    #[inline]
    pub fn is_peer_of(self, other: Self) -> bool {
        (self.row() == other.row()) != (self.column() == other.column())
    }

    pub fn distance_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set!(CellSet of Cell, u128);

impl CellSet {
    /// Every cell of a `size`×`size` grid.
    pub fn from_grid_size(size: usize) -> Self {
        Self((LINE_CELLS[MAX_SIZE].0 * ((1 << size) - 1)) & ((1 << (size * MAX_SIZE)) - 1))
    }

    /// Returns the cells outside `self` that are edge-adjacent to a cell in `self`.
    pub fn neighbors(self) -> Self {
        let left = (self - Line::column(0).cells()).0 >> 1;
        let right = (self - Line::column(MAX_SIZE - 1).cells()).0 << 1;
        (Self(left | right | self.0 << MAX_SIZE | self.0 >> MAX_SIZE)
            & Self::from_grid_size(MAX_SIZE))
            - self
    }

    /// The edge-connected component that contains the first cell.
    pub fn find_first_component(self) -> Self {
        let mut component = self.first().map_or(Self::EMPTY, CellSet::from_item);
        while component.neighbors().intersects(self) {
            component |= component.neighbors() & self;
        }
        component
    }

    /// The rows and columns that intersect this set.
    #[inline]
    pub fn lines(self) -> LineSet {
        self.iter().flat_map(Cell::lines).collect()
    }

    /// A line that contains every cell of this set.
    #[inline]
    pub fn find_common_line(self) -> Option<Line> {
        self.first()?.lines().into_iter().find(|line| self.is_subset(line.cells()))
    }
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(u8);

static LINE_CELLS: [CellSet; 2 * MAX_SIZE] = {
    let mut lines = [CellSet::EMPTY; 2 * MAX_SIZE];
    let mut index = 0;
    while index < MAX_CELL_COUNT {
        lines[index / MAX_SIZE].0 |= 1 << index;
        lines[MAX_SIZE + index % MAX_SIZE].0 |= 1 << index;
        index += 1;
    }
    lines
};

impl Line {
    pub const fn row(axis_index: usize) -> Self {
        Self(axis_index as u8)
    }

    pub const fn column(axis_index: usize) -> Self {
        Self((MAX_SIZE + axis_index) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn is_row(self) -> bool {
        self.index() < MAX_SIZE
    }

    /// The zero-based index among the rows or among the columns.
    pub const fn axis_index(self) -> usize {
        self.index() % MAX_SIZE
    }

    /// The parallel line at `offset` from this one. The caller must keep the result in bounds.
    pub const fn offset_by(self, offset: isize) -> Self {
        Self::from_index(self.index().wrapping_add_signed(offset))
    }

    /// All [`MAX_SIZE`] cells, including those outside a smaller grid.
    #[inline]
    pub fn cells(self) -> CellSet {
        LINE_CELLS[self.index()]
    }

    /// Iterates over the first `size` cells of this line, in ascending index order.
    #[inline]
    pub fn iter_cells(self, size: usize) -> impl Iterator<Item = Cell> + Clone {
        let (start, stride) = if self.is_row() {
            (self.index() * MAX_SIZE, 1)
        } else {
            (self.index() - MAX_SIZE, MAX_SIZE)
        };
        (0..size).map(move |index| Cell::from_index(start + index * stride))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_label = if self.is_row() { b'1' } else { b'A' };
        fmt::Write::write_char(f, char::from(first_label + self.axis_index() as u8))
    }
}

bit_set!(LineSet of Line, u32);

impl LineSet {
    pub const ROWS: Self = Self((1 << MAX_SIZE) - 1);
    pub const COLUMNS: Self = Self(Self::ROWS.0 << MAX_SIZE);

    /// Every line of a `size`×`size` grid.
    pub const fn from_grid_size(size: usize) -> Self {
        Self(((1 << size) - 1) * (1 | 1 << MAX_SIZE))
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.iter().map(Line::cells).collect()
    }
}

/// A value for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T>([T; MAX_CELL_COUNT]);

impl<T: Copy> Grid<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; MAX_CELL_COUNT])
    }
}

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
