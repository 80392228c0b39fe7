# The helpers of R code.

.derive_holds <- function(condition) condition & !is.na(condition)

.derive_rare_and <- function(rare, other) if (any(rare, na.rm = TRUE)) rare & other else FALSE

.derive_choose <- function(condition, chosen, otherwise) {
  if (length(condition) == 1) return(if (!is.na(condition) && condition) chosen else otherwise)
  size <- max(length(condition), length(chosen), length(otherwise))
  places <- which(rep_len(condition, size))
  value <- rep_len(otherwise, size)
  value[places] <- if (length(chosen) > 1) chosen[places] else chosen
  value
}

.derive_at <- function(x, places) {
  if (NROW(x) == 1) x else if (is.matrix(x)) x[places, , drop = FALSE] else x[places]
}

.derive_patched <- function(value, condition, f, ...) {
  if (!any(condition, na.rm = TRUE)) return(value)
  if (!anyNA(condition) && all(condition) && all(lengths(list(...)) <= 16384)) return(f(...))
  size <- max(vapply(list(value, condition, ...), NROW, 0))
  places <- which(rep_len(condition, size))
  wide <- is.matrix(value)
  value <- if (wide) value[rep_len(seq_len(nrow(value)), size), , drop = FALSE] else rep_len(value, size)
  for (first in seq.int(1, length(places), 16384)) {
    some <- places[first:min(first + 16383, length(places))]
    found <- do.call(f, lapply(list(...), .derive_at, some))
    if (wide) value[some, ] <- found[rep_len(seq_len(nrow(found)), length(some)), ] else value[some] <- found
  }
  value
}

.derive_summed <- function(count, f, ...) {
  size <- max(lengths(list(0, ...)))
  ks <- seq_len(count) - 1
  total <- 0
  for (k in split(ks, ks %/% max(16384 %/% size, 1))) {
    spread <- lapply(list(...), function(x) if (length(x) > 1) rep(x, length(k)) else x)
    total <- total + rowSums(matrix(do.call(f, c(list(rep(k, each = size)), spread)), size, length(k)))
  }
  total
}

.derive_power_series <- function(x, coefficients) {
  # Four steps of Horner's rule at once share one new vector.
  a <- c(coefficients, 0, 0, 0)
  total <- 0
  for (k in seq.int((length(a) %/% 4) * 4, 4, -4))
    total <- (((total * x + a[k]) * x + a[k - 1]) * x + a[k - 2]) * x + a[k - 3]
  total
}

.derive_recycled <- function(f, ...) {
  given <- list(...)
  sizes <- lengths(given)
  size <- max(1, sizes)
  for (x in given) if (!is.numeric(x) && !is.logical(x)) stop("arguments must be real numbers")
  if (any(sizes == 0)) return(numeric(0))
  if (any(size %% sizes != 0)) stop("the lengths of the arguments do not fit together")
  shape <- if (length(given)) attributes(given[[which.max(sizes)]])
  for (k in seq_along(given)) given[[k]] <- rep_len(as.double(given[[k]]), if (sizes[k] > 1) size else 1)
  value <- rep_len(suppressWarnings(do.call(f, given)), size)
  if (length(shape)) attributes(value) <- shape[intersect(names(shape), c("dim", "dimnames", "names"))]
  value
}

.derive_kept <- function(f) {
  known <- new.env()
  function(...) {
    key <- paste(...)
    if (is.null(known[[key]])) known[[key]] <- f(...)
    known[[key]]
  }
}

.derive_rows <- function(x, size) if (dim(x)[1] < size) x[rep.int(1L, size), , drop = FALSE] else x

.derive_shifted <- function(digits, size, by, count) {
  # The first `count` digits of each row, once it has moved left by its own number of places.
  from <- seq_len(count * size) + by * size
  end <- length(digits) + 1
  from[from < 1 | from > end] <- end
  c(digits, 0)[from]
}

.derive_carried <- function(sums, places, lead) {
  # A wide number is a row: its power of 2^24, then digits of both signs. The first also stands for 0, inf and NaN.
  size <- length(lead)
  count <- length(sums) / size
  rows <- seq_len(size)
  special <- !is.finite(lead)
  if (any(special)) sums[special] <- 0
  none <- rep.int(0, size)
  digits <- c(none, none, sums)
  for (pass in 1:2) {
    carry <- floor(digits / 16777216 + 0.5)
    digits <- digits - carry * 16777216 + c(carry[-rows], none)
  }
  used <- digits != 0
  dim(used) <- c(size, count + 2)
  zeros <- if (size == 1) which.max(used) - 1 else
    floor(0.5 - log2(c(used %*% 4^-(0:(count + 1))) + 1e-99) / 2)
  x <- c(places + 2 - zeros, .derive_shifted(digits, size, zeros, count - 1))
  x[rows][x[rows + size] == 0] <- 0
  if (any(special)) x[rows + size][special] <- lead[special]
  dim(x) <- c(size, count)
  x
}

.derive_wide <- function(x, bits) {
  ordinary <- is.finite(x) & x != 0
  places <- floor((log2(abs(x)) + 0.99) / 24)
  places[!ordinary] <- 0
  ends <- round(tcrossprod(x * 2^(-12 * places) * 2^(-12 * places), 16777216^(0:3)))
  number <- matrix(0, length(x), ceiling((1.25 * bits + 32) / 24) + 2)
  number[, 1:5] <- c(places, ends - 16777216 * c(numeric(length(x)), ends[, 1:3]))
  if (!all(ordinary)) number[!ordinary, 2:5] <- c(x[!ordinary], numeric(3 * sum(!ordinary)))
  number
}

.derive_narrow <- function(x) {
  half <- 2^(12 * pmax.int(pmin.int(x[, 1], 50), -50))
  (x[, 2] + (x[, 3] + (x[, 4] + x[, 5] / 16777216) / 16777216) / 16777216) * half * half
}

.derive_moved <- function(x, places) {
  x <- .derive_rows(x, length(places))
  x[, 1] <- x[, 1] + places
  x
}

.derive_negated <- function(x) {
  x[, -1] <- -x[, -1]
  x
}

.derive_plus <- function(a, b, sign = 1) {
  size <- max(dim(a)[1], dim(b)[1])
  if (size > 1) {
    a <- .derive_rows(a, size)
    b <- .derive_rows(b, size)
  }
  count <- dim(a)[2]
  from_a <- a[, 1] - 1e20 * (a[, 2] == 0 & !is.na(a[, 2]))
  from_b <- b[, 1] - 1e20 * (b[, 2] == 0 & !is.na(b[, 2]))
  places <- pmax.int(from_a, from_b)
  sums <- .derive_shifted(a[, -1], size, from_a - places, count) +
    sign * .derive_shifted(b[, -1], size, from_b - places, count)
  .derive_carried(sums, places, a[, 2] + sign * b[, 2])
}

.derive_minus <- function(a, b) .derive_plus(a, b, -1)

.derive_times <- function(a, b) {
  a <- .derive_rows(a, dim(b)[1])
  none <- rep.int(0, dim(a)[1])
  digits <- c(a[, -1], none)
  kept <- seq_len(length(digits) - length(none))
  sums <- digits * b[, 2]
  for (k in 3:dim(a)[2]) {
    digits <- c(none, digits[kept])
    sums <- sums + digits * b[, k]
  }
  .derive_carried(sums, a[, 1] + b[, 1], a[, 2] * b[, 2])
}

.derive_wide_choose <- function(condition, chosen, otherwise) {
  if (length(condition) == 1) return(.derive_choose(condition, chosen, otherwise))
  size <- max(length(condition), nrow(chosen), nrow(otherwise))
  places <- which(rep_len(condition, size))
  value <- .derive_rows(otherwise, size)
  value[places, ] <- .derive_rows(chosen, size)[places, ]
  value
}

.derive_wide_summed <- function(count, f, ...) {
  size <- max(vapply(list(0, ...), NROW, 0))
  ks <- seq_len(count) - 1
  total <- .derive_wide(0, ...elt(...length()))
  for (k in split(ks, ks %/% max(4096 %/% size, 1))) {
    spread <- lapply(list(...), .derive_at, rep(seq_len(size), length(k)))
    terms <- .derive_rows(do.call(f, c(list(rep(k, each = size)), spread)), size * length(k))
    while (nrow(terms) > size) {
      half <- seq_len(size * (nrow(terms) %/% (2 * size)))
      pairs <- .derive_plus(terms[half, , drop = FALSE], terms[half + length(half), , drop = FALSE])
      terms <- rbind(pairs, terms[-c(half, half + length(half)), , drop = FALSE])
    }
    total <- .derive_plus(total, terms)
  }
  total
}
