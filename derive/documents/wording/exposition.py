"""The words with which authors lead from one formula to the next. They say nothing new of the data."""

import re

from derive.documents.wording.sentences import MATH, Sentence

_VOCABULARY = """
a an the this that these those it its their them they we us our you i which whose what how there
and or but so as of to in on by for from at with into than then thus hence therefore consequently also
is are be been was were has have had can will shall do does let not both other such same above below
now next first second finally similarly likewise moreover further furthermore indeed clearly obviously
since because while whereas where namely
although however respectively particular fact general course directly immediately
simply simple easy easily straightforward short little routine well usual familiar useful
main important basic key following previous earlier together exactly exact itself just out up
get give given obtain find found yield follow lead show shown see seen note recall observe conclude imply
become reduce equal write written express compute calculate derive work turn consider study examine look
take use apply substitute insert plug expand simplify combine rearrange put subtract
sum cancel differentiate integrate solve minimise maximise minimize maximize compare check verify
prove need want begin start return arrive establish state define denote call satisfy hold depend vanish
calculation computation algebra argument derivation proof result formula equation expression identity
theorem lemma corollary proposition definition example exercise problem solution remark section chapter
property term side step part form way rule line linearity independence respect square squared root
mean expectation expected value variance covariance dispersion bias biased unbiased moment risk error
mse msem mmse smse matrix vector scalar trace distribution sampling law normal normality efficiency
estimator estimate estimation statistic sample average least ordinary ols mle ridge liu proposed
slope intercept coefficient parameter residual fitted prediction predictor regression linear comparison
interval confidence limit level quantile optimal optimum best choice smaller larger total relative
more generally any constant latter former yes about after some
attain bound lower fisher information cramér cramer rao gauss markov likelihood log derivative zero
competitor alternative natural ratio pool pooled notation notice remember answer question hint
"""


def is_exposition(sentence: Sentence) -> bool:
    """A figure is a fact, unless it numbers something or is a level. A heading only names a topic."""
    if sentence.text.startswith("#"):
        return True
    text = re.sub(rf"{MATH}|\A[\s\d.]+|\([\w.]{{1,4}}\)|[A-Z]\w+ \d[\d.]*|\d+%", " ", sentence.text)
    return all(_stem(word) in _STEMS for word in re.findall(r"\w+", text.lower()))


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w\w)(?:ies|ied|ying|y|ting|ing|es|ed|e|s)\Z", "", word).removesuffix("t")


_STEMS = frozenset(map(_stem, _VOCABULARY.split()))
