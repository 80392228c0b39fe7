"""The many ways to write each sign, letter and word, in plain text, Unicode and LaTeX."""


def _table(*rows: tuple[str, str, str]) -> dict[str, tuple[str, str]]:
    return {spelling: (kind, text) for kind, text, spellings in rows for spelling in spellings.split()}


_GREEK_NAMES = """alpha beta gamma delta eps zeta eta theta iota kappa lam mu nu xi pi rho sigma tau upsilon
    phi chi psi omega Gamma Delta Theta Lambda Xi Pi Upsilon Phi Psi Omega"""
_GREEK_LETTERS = dict(zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΥΦΨΩ", _GREEK_NAMES.split(), strict=True))
_OPERATOR_MACROS = """exp log ln min max tanh arg argmin argmax Pr Var Cov E P tr sgn sign ell det rank Corr
    sin cos arctan"""
_IGNORED_MACROS = r"""\, \; \: \! \> \displaystyle \textstyle \scriptstyle \limits \nolimits \nonumber \notag
    \thinspace \enspace \medspace \thickspace \rm \bf \it \sf \cal \boldmath
    \allowbreak \mathstrut \strut ▒"""
GREEK = frozenset({*_GREEK_LETTERS.values(), "Sigma"})
PROSE = frozenset("if for when where else otherwise arg all any with then given".split())  # noqa: SIM905
SYNONYMS = {
    "lambda": "lam", "lamda": "lam", "epsilon": "eps", "varepsilon": "eps", "varphi": "phi",
    "vartheta": "theta", "varrho": "rho", "varPhi": "Phi", "varDelta": "Delta", "varGamma": "Gamma",
    "inf": "oo", "Inf": "oo", "infinity": "oo",
}  # fmt: skip

# Spelling -> (kind, text).
SIGNS = _table(
    ("PLUS", "+", "+"),
    ("MINUS", "-", "- − – ‐ ‑"),
    ("TIMES", "*", r"* · × ⋅ ∗ ∙ • \cdot \bullet \times \ast \cdotp \star ⋆"),
    ("OVER", "/", r"/ ÷ ∕ ⁄ \div \slash"),
    ("POWER", "^", "^ ** ˆ"),
    ("UNDER", "_", r"_ \_"),
    ("PRIME", "'", r"' ′ ’ ⊤ ⊺ \top \intercal \prime"),
    ("FACTORIAL", "!", "!"),
    ("RELATION", "=", r"= == ≡ \equiv"),
    ("DEFINES", ":=", r":= ≔ ≜ \coloneqq \coloneq \triangleq"),
    ("SIM", "~", r"∼ \sim \thicksim"),
    ("IFF", "iff", r"iff <=> ⇔ ⟺ \iff \Leftrightarrow \Longleftrightarrow"),
    ("PERPENDICULAR", "⊥", r"⊥ ⟂ ⫫ \perp \indep \independent"),
    ("DOTS", "..", r".. ... … ⋯ \dots \ldots \cdots \dotsc"),
    ("RELATION", "!=", r"!= ≠ \ne \neq \not="),
    ("RELATION", "<", r"< ≺ \lt \prec"),
    ("RELATION", ">", r"> ≻ \gt \succ"),
    ("RELATION", "<=", r"<= ≤ ⩽ ≦ ⪯ \le \leq \leqslant \leqq \preceq"),
    ("RELATION", ">=", r">= ≥ ⩾ ≧ ⪰ \ge \geq \geqslant \geqq \succeq"),
    ("AND", "&", "&"),
    ("AND", "and", r"and && ∧ \land \wedge \& \cap ∩"),
    ("OR", "or", r"or ∨ \lor \vee \cup ∪"),
    ("NOT", "not", r"not ¬ \neg \lnot"),
    ("TILDE", "~", "~"),
    ("COMMA", ",", ","),
    ("SEMICOLON", ";", ";"),
    ("STOP", ".", "."),
    ("OPEN", "(", r"( \lparen 〖"),
    ("OPEN", "[", r"[ \lbrack"),
    ("OPEN", "{", r"\{ \lbrace"),
    ("CLOSE", ")", r") \rparen 〗"),
    ("OPEN", "⟨", r"⟨ 〈 \langle"),
    ("CLOSE", "⟩", r"⟩ 〉 \rangle"),
    ("CLOSE", "]", r"] \rbrack"),
    ("CLOSE", "}", r"\} \rbrace"),
    ("BAR", "|", r"| ∣ \vert \mid \lvert \rvert"),
    ("BAR", "‖", r"‖ ∥ \| \Vert \lVert \rVert \parallel"),
    ("BEGIN_GROUP", "{", "{"),
    ("END_GROUP", "}", "}"),
    ("ROW", "\\\\", r"\\ \cr"),
    ("GAP", "\\quad", r"\quad \qquad"),
    ("MATH", "$", r"$ $$ \( \) \[ \]"),
    ("BIG", "sum", r"Σ ∑ \sum"),
    ("BIG", "prod", r"∏ \prod"),
    ("BIG", "limit", r"lim \lim"),
    ("TO", "to", r"→ ⟶ \to \rightarrow \longrightarrow"),
    ("TO", "+", r"↓ ↘ \downarrow \searrow"),
    ("TO", "-", r"↑ ↗ \uparrow \nearrow"),
    ("PARTIAL", "∂", r"∂ \partial"),
    ("BIG", "integral", r"∫ \int"),
    ("NAME", "Var", r"𝕍 \mathbb{V} \mathbb{V}ar"),
    ("IN", "in", r"in ∈ \in"),
    ("NAME", "sqrt", "√"),
    ("NAME", "oo", r"∞ \infty"),
    ("NAME", "Delta", "∆"),
    *(("NAME", word, f"\\{word}") for word in _OPERATOR_MACROS.split()),
    *(("NAME", name, letter) for letter, name in _GREEK_LETTERS.items()),
    *(("NAME", SYNONYMS.get(name, name), f"\\{name} \\up{name}") for name in (*GREEK, *SYNONYMS)),
    *(
        (kind, kind.lower(), spellings)
        for kind, spellings in {
            "FRACTION": r"\frac \dfrac \tfrac \cfrac \nicefrac \sfrac",
            "INFIX_FRACTION": r"\over",
            "BINOMIAL": r"\binom \dbinom \tbinom",
            "INFIX_BINOMIAL": r"\choose",
            "ROOT": r"\sqrt",
            "UPRIGHT": r"\mathrm \operatorname \operatorname* \text \textrm \textit \mathit \mbox \textup "
            r"\textnormal \mathop \texttt \mathtt",
            "FONT": r"\mathbb \mathcal \mathsf \mathbbm \mathds \mathscr \textsf \boxed \mathord \mathrel "
            r"\mathbin \mathopen \mathclose \ensuremath",
            "BOLD": r"\mathbf \boldsymbol \bm \textbf \pmb \vec \symbf \mathbfit",
            "UNDERSET": r"\underset",
        }.items()
    ),
    ("ACCENT", "hat", r"\hat \widehat"),
    ("ACCENT", "bar", r"\bar \overline"),
    ("ACCENT", "tilde", r"\tilde \widetilde"),
)

COMBINING_ACCENTS = {"\u0302": "hat", "\u0304": "bar", "\u0305": "bar", "\u0303": "tilde"}

SIZES = frozenset(
    f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")
) | {r"\left", r"\right", r"\middle", r"\mleft", r"\mright"}

MEANINGLESS = frozenset(_IGNORED_MACROS.split())

HINTS = {
    spelling: hint
    for spellings, hint in {
        r"≈ \approx \simeq": "only exact claims are checked: write abs(a - b) < 0.001",
        r"± ∓ \pm \mp": "state each sign as a formula of its own",
        r"∀ \forall ⇒ ⟹ => \implies \Rightarrow": "a claim is for all values: give conditions as assumptions",
        "!!": "write a double factorial with Gamma",
    }.items()
    for spelling in spellings.split()
}

# What other programs call the functions that we spell differently.
FOREIGN_FUNCTIONS = {
    spelling: ours
    for spellings, ours in {
        "pnorm normcdf norm_cdf ndtr": "Phi(x)",
        "dnorm normpdf norm_pdf": "phi(x)",
        "qnorm norminv": "sqrt(chi2_isf(2*alpha, 1)) for the upper alpha point",
        "pchisq chi2_cdf chi2cdf": "ncx2_cdf(x, df, 0)",
        "chi2_sf": "ncx2_sf(x, df, 0)",
        "dchisq chi2_pdf": "ncx2_pdf(x, df, 0)",
        "qchisq": "chi2_isf(alpha, df) for the upper alpha point",
        "pt tcdf": "nct_cdf(x, df, 0)",
        "qt tinv": "t_isf(alpha, df) for the upper alpha point",
        "pf fcdf": "ncf_cdf(x, df1, df2, 0)",
        "qf finv": "f_isf(alpha, df1, df2) for the upper alpha point",
        "sd SD std se SE": "sqrt(Var(x))",
        "mean": "E(x) for an expectation, or Xbar for the mean of a sample",
        "solve": "inv(A)",
        "factorial": "n!",
    }.items()
    for spelling in spellings.split()
}
