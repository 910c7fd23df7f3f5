//! The checker's puzzle model. It parses JSON and evaluates clues independently of the library.

use serde_json::Value;

/// One mask per cell in row-major order. Bit `index` represents `Model::digits[index]`.
pub type Candidates = Vec<u16>;

pub struct Model {
    pub size: usize,
    pub digits: Vec<i64>,
    pub cages: Vec<Cage>,
}

pub struct Cage {
    pub operator: char,
    pub target: i64,
    pub cell_indexes: Vec<usize>,
}

pub fn format_cell_name(grid_size: usize, cell_index: usize) -> String {
    format!("{}{}", char::from(b'A' + (cell_index % grid_size) as u8), cell_index / grid_size + 1)
}

/// Returns an empty slice if `array` is not a JSON array.
pub fn get_array_items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// Yields a single-bit mask for each set bit of `mask`.
pub fn iter_bits(mask: u16) -> impl Iterator<Item = u16> + Clone {
    (0..9).map(|index| 1 << index).filter(move |bit| mask & bit != 0)
}

impl Model {
    pub fn new(puzzle: &Value) -> Self {
        let size = puzzle["size"].as_u64().unwrap() as usize;
        let digits = match get_array_items(&puzzle["digits"]) {
            [] => (1..=size as i64).collect(),
            custom_digits => custom_digits.iter().map(|digit| digit.as_i64().unwrap()).collect(),
        };
        let mut model = Self { size, digits, cages: Vec::new() };
        for cage in get_array_items(&puzzle["cages"]) {
            let cells = get_array_items(&cage["cells"]).iter();
            model.cages.push(Cage {
                operator: cage["op"].as_str().unwrap_or("=").parse().unwrap(),
                target: cage["target"].as_i64().unwrap(),
                cell_indexes: cells.map(|name| model.parse_cell(name.as_str().unwrap())).collect(),
            });
        }
        model
    }

    pub fn parse_cell(&self, cell_name: &str) -> usize {
        let cell =
            (0..self.size * self.size).find(|&cell| format_cell_name(self.size, cell) == cell_name);
        cell.unwrap_or_else(|| panic!("{cell_name} is not a cell"))
    }

    pub fn find_cage(&self, cell_index: usize) -> &Cage {
        self.cages.iter().find(|cage| cage.cell_indexes.contains(&cell_index)).unwrap()
    }

    /// The cells of a row given by its number, or of a column given by its letter.
    pub fn list_line_cells(&self, line_name: &str) -> Vec<usize> {
        let cells = 0..self.size * self.size;
        let line: Vec<_> =
            cells.filter(|&cell| format_cell_name(self.size, cell).contains(line_name)).collect();
        assert_eq!(line.len(), self.size, "{line_name} is not a line");
        line
    }

    pub fn are_peers(&self, first_cell_index: usize, second_cell_index: usize) -> bool {
        first_cell_index != second_cell_index
            && (first_cell_index / self.size == second_cell_index / self.size
                || first_cell_index % self.size == second_cell_index % self.size)
    }

    pub fn encode_digit(&self, digit: &Value) -> u16 {
        let index = self.digits.iter().position(|value| digit == value);
        1 << index.unwrap_or_else(|| panic!("{digit} is not a digit"))
    }

    pub fn decode_digit(&self, digit_bit: u16) -> i64 {
        self.digits[digit_bit.trailing_zeros() as usize]
    }

    pub fn get_full_mask(&self) -> u16 {
        (1 << self.size) - 1
    }

    pub fn create_initial_candidates(&self) -> Candidates {
        vec![self.get_full_mask(); self.size * self.size]
    }

    /// Every assignment of `candidates` to `cage` that satisfies its clue and repeats no digit in a line.
    pub fn list_fillings(&self, cage: &Cage, candidates: &[u16]) -> Vec<Vec<u16>> {
        let mut fillings = Vec::new();
        self.collect_fillings(cage, candidates, &mut Vec::new(), &mut fillings);
        fillings
    }

    fn collect_fillings(
        &self,
        cage: &Cage,
        candidates: &[u16],
        prefix: &mut Vec<u16>,
        fillings: &mut Vec<Vec<u16>>,
    ) {
        let Some(&cell) = cage.cell_indexes.get(prefix.len()) else {
            let values: Vec<_> = prefix.iter().map(|&bit| self.decode_digit(bit)).collect();
            if satisfies_clue(cage.operator, &values, cage.target) {
                fillings.push(prefix.clone());
            }
            return;
        };
        let assigned = cage.cell_indexes.iter().zip(prefix.iter());
        let assigned_peers = assigned.filter(|&(&other, _)| self.are_peers(cell, other));
        for bit in
            iter_bits(assigned_peers.fold(candidates[cell], |remaining, (_, bit)| remaining & !bit))
        {
            prefix.push(bit);
            self.collect_fillings(cage, candidates, prefix, fillings);
            prefix.pop();
        }
    }
}

fn satisfies_clue(operator: char, values: &[i64], target: i64) -> bool {
    let sum: i64 = values.iter().sum();
    let product_without = |excluded_index: usize| -> i128 {
        let remaining_values =
            values.iter().enumerate().filter(|&(index, _)| index != excluded_index);
        remaining_values.map(|(_, &value)| i128::from(value)).product()
    };
    match operator {
        '+' | '=' => sum == target,
        '*' => product_without(values.len()) == target.into(),
        '-' => values.iter().any(|first| first - (sum - first) == target),
        '/' => values.iter().enumerate().any(|(index, &first)| {
            let divisor = product_without(index);
            divisor != 0 && divisor * i128::from(target) == first.into()
        }),
        '?' => {
            let operators = if values.len() == 2 { "+-*/" } else { "+*" };
            operators.chars().any(|operator| satisfies_clue(operator, values, target))
        }
        _ => panic!("{operator} is not an operator"),
    }
}
