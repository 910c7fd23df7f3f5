diagram-at-least = al menos { $number }
diagram-at-most = como mucho { $number }
