overhang-line-needs = { $axis ->
    [row] पंक्ति { $line } में अभी { $digits } बाकी हैं, जो { $cells } में आएँगे।
   *[column] स्तंभ { $line } में अभी { $digits } बाकी हैं, जो { $cells } में आएँगे।
}
overhang-total = इनसे { $equation } बनता है।
overhang-remainder = { $head } के { $clue } वाले घेरे में { $equation } बचता है।
overhang-filled-remainder = { $head } के { $clue } वाले घेरे में हम { $digits } भी लिख चुके हैं, इसलिए { $equation } बचता है।
