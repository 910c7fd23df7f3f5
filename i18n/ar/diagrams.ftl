diagram-at-least = { $number } على الأقل
diagram-at-most = { $number } على الأكثر
