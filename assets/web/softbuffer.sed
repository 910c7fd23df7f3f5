# softbuffer converts each frame for the browser a byte at a time, which takes ten times as long as
# drawing it. This edit of its src/backends/web.rs converts a row at a time.
/\.flat_map(|row| {/,/\.collect();/c\
            .fold(Vec::with_capacity(self.buffer.len()), |pixels, row| {\
                with_row(pixels, &row[union_damage.x as usize..][..union_damage.width.get() as usize])\
            })\
            .into_flattened();
$a\
\
#[inline(never)]\
fn with_row(mut pixels: Vec<[u8; 4]>, row: &[u32]) -> Vec<[u8; 4]> {\
    pixels.extend(row.iter().map(|pixel| (pixel << 8 | 255).to_be_bytes()));\
    pixels\
}
