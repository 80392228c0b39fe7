"""The stated limits on input. Past one, the product refuses at once."""

from typing import NamedTuple

from derive.core.errors import LimitExceeded


class Limit(NamedTuple):
    what: str
    most: int

    def check(self, amount: float) -> None:
        if amount > self.most:
            raise LimitExceeded(f"{self.what} is past the limit of {self.most:,}")


FORMULA_LENGTH = Limit("the number of characters in the formula", 50_000)
NESTING = Limit("the nesting depth of the formula", 100)
EXPONENT = Limit("the size of an exponent", 10_000)
NUMBER_DIGITS = Limit("the number of digits in an exact number", 4_000)
DECLARATIONS = Limit("the number of declarations and assumptions", 200)
INDICES = Limit("the number of indices on one name", 4)
DEGREE = Limit("the degree of the polynomial", 100)
DERIVATIVE_ORDER = Limit("the order of a derivative", 8)
SERIES_TERMS = Limit("the number of terms that a sum needs", 200_000)
TERMS = Limit("the number of terms after expanding", 20_000)
ERROR_DEGREE = Limit("the degree in the errors", 12)
MOMENT_TERMS = Limit("the number of terms in the moment", 1_000)
NESTED_SUMS = Limit("the number of indices that one product ties together", 8)
LINKED_ERRORS = Limit("the number of errors in a product of nested sums", 8)
ERRORS_BY_BRUTE_FORCE = Limit("the number of errors in a mean by brute force", 32)
MEMBERS = Limit("the number of members of a sample or a sequence in a counterexample", 200)
ENTRIES = Limit("the number of entries of a matrix in a counterexample", 900)
MATRIX_ERROR_DEGREE = Limit("the degree in the errors of a moment of random vectors", 8)
MATRIX_TERMS = Limit("the number of different matrix terms after expanding", 600)
MATRIX_FACTORS = Limit("the number of factors in a product of matrix words", 24)
PIECES = Limit("the number of pieces in the rule", 200)
BREAKPOINT_DEGREE = Limit("the degree of the equation for a breakpoint", 20)
CASES = Limit("the number of cases left open by the assumptions", 32)
BOX_VARIABLES = Limit("the number of variables in a proof by intervals", 3)
CELLS = Limit("the number of pieces in a proof by intervals", 400)
BOX_WORK = Limit("the number of steps in a proof by intervals", 2_500_000)
INTEGRAL_CUTS = Limit("the number of corners and narrow features of an integral in exported code", 24)
SEARCHED_LAW = Limit("the noncentrality, or the degrees of freedom of a chi-square, in a search", 2_000_000)
WHOLE_SOLUTION = Limit("the whole number that is solved for", 10**9)
CONSTANTS = Limit("the number of constants to optimise at once", 6)
DIGITS = Limit("the number of digits asked for", 5_000)
ROWS = Limit("the number of rows in the table, for all nu and alpha", 100_000)
LEVELS = Limit("the number of pairs of nu and alpha", 2_000)
PRETEST_MSE = Limit("the MSE that this guarantee and weight allow the pretest", 100_000)
DATA_FILE_BYTES = Limit("the size of the data file in bytes", 4_000_000_000)
DOCUMENT_BYTES = Limit("the size of a document in bytes", 20_000_000)
INPUT_FILES = Limit("the number of files that a document takes in", 500)
MACRO_DEPTH = Limit("the depth of macros within macros", 40)
MACRO_LENGTH = Limit("the number of characters that one use of a macro writes", 100_000)
LINK_SECONDS = Limit("the seconds of CPU for one link, after which it is undecided", 4)
CLAIMS_FILE_BYTES = Limit("the size of the claims file in bytes", 5_000_000)
DATA_LINE = Limit("the number of characters in a line of the data file", 2**20)
DATA_PLACES = Limit("the number of places between a digit of the data and the decimal point", 400)
MODEL_TERMS = Limit("the number of terms in the model formula", 100)
DESIGN_WORK = Limit("the number of terms times the digits in one row of the design", 400_000)
ARRAY_CELLS = Limit("the number of entries in a sequence, a matrix or a sum", 10**7)
RANDOM_NUMBERS = Limit("the count of random numbers to draw", 10**12)
SAMPLE_SIZE = Limit("the size of a simulated sample", 10**7)
SIMULATED_MEAN = Limit("the size of a simulated mean, in standard deviations", 10**10)
