diagram-at-least = au moins { $number }
diagram-at-most = au plus { $number }
