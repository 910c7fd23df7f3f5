diagram-at-least = pelo menos { $number }
diagram-at-most = no máximo { $number }
