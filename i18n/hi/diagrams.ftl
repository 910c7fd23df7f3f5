diagram-at-least = कम से कम { $number }
diagram-at-most = ज़्यादा से ज़्यादा { $number }
