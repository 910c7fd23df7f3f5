## Labels of the parts of a diagram. Keep them short: they are written inside a bar.

diagram-at-least = at least { $number }
diagram-at-most = at most { $number }
