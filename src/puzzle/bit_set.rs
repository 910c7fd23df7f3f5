/// Defines a `CopyText` set of small items as one bit mask.
///
/// The item type supplies `index` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $item:ty, $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            pub const EMPTY: Self = Self(0);

            #[inline]
            pub const fn from_item(item: $item) -> Self {
                Self(1 << item.index())
            }

            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | 1 << item.index())
            }

            #[inline]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !(1 << item.index()))
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| <$item>::from_index(self.0.trailing_zeros() as usize))
            }

            #[inline]
            pub fn last(self) -> Option<$item> {
                self.0.checked_ilog2().map(|index| <$item>::from_index(index as usize))
            }

            #[inline]
            pub fn nth(self, index: usize) -> Option<$item> {
                Self((0..index).fold(self.0, |bits, _| bits & bits.wrapping_sub(1))).first()
            }

            /// The item, if the set has exactly one.
            #[inline]
            pub fn single_item(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            #[inline]
            pub fn iter(self) -> $crate::puzzle::BitSetIter<Self> {
                $crate::puzzle::BitSetIter(self)
            }
        }

        impl Iterator for $crate::puzzle::BitSetIter<$set> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $crate::puzzle::BitSetIter<Self>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $set, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident, $method:ident, $assign:ident, $assign_method:ident,
        |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

/// Iterates over a bit set in ascending index order.
#[derive(Clone, Copy)]
pub struct BitSetIter<Set>(pub(crate) Set);
