diagram-at-least = mindestens { $number }
diagram-at-most = höchstens { $number }
