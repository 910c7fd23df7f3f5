diagram-at-least = щонайменше { $number }
diagram-at-most = щонайбільше { $number }
