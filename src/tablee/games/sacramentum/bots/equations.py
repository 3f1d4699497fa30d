"""The solver's two pieces of algebra, small enough to need no numeric library."""

# Compiled with mypyc.

from typing import Final

ZERO: Final = 1e-12


def solve_chain(rows: list[dict[int, float]], constants: list[float]) -> list[float]:
    """The values with `value[i] = constants[i] + sum(chance * value[j] for j, chance in rows[i])`.

    It is Gaussian elimination on sparse rows, which it uses up. The chain must be sure to end.
    """
    for place, row in enumerate(rows):
        constant = constants[place]
        while row:
            earliest = min(row)
            if earliest >= place:
                break
            share = row.pop(earliest)
            constant += share * constants[earliest]
            for later, chance in rows[earliest].items():
                row[later] = row.get(later, 0.0) + share * chance
        if place in row:
            leaving = 1 - row.pop(place)
            constant /= leaving
            rows[place] = {later: chance / leaving for later, chance in row.items()}
        constants[place] = constant
    for place in range(len(rows) - 1, -1, -1):
        for later, chance in rows[place].items():
            constants[place] += chance * constants[later]
    return constants


def solve_matrix(payoffs: list[list[float]]) -> tuple[float, list[float], list[float]]:
    """A zero-sum game's value to the row player, with a best mix of rows and one of columns.

    Payoffs are from 0 to 1. It is the simplex method with Bland's rule, on the payoffs plus one.
    """
    height, width = len(payoffs), len(payoffs[0])
    table = [
        [payoff + 1 for payoff in row] + [float(slack == at) for slack in range(height)] + [1.0]
        for at, row in enumerate(payoffs)
    ]
    table.append([-1.0] * width + [0.0] * (height + 1))
    basis = list(range(width, width + height))
    while True:
        gains = [column for column in range(width + height) if table[height][column] < -ZERO]
        if not gains:
            break
        column = gains[0]
        limits = [
            (table[at][-1] / table[at][column], basis[at], at)
            for at in range(height)
            if table[at][column] > ZERO
        ]
        leaving = min(limits)[2]
        pivot = [entry / table[leaving][column] for entry in table[leaving]]
        table = [[row[i] - row[column] * pivot[i] for i in range(len(row))] for row in table]
        table[leaving], basis[leaving] = pivot, column
    scale = 1 / table[height][-1]
    columns = [table[basis.index(at)][-1] * scale if at in basis else 0.0 for at in range(width)]
    return scale - 1, [price * scale for price in table[height][width:-1]], columns
