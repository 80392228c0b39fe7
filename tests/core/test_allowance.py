"""A verdict or a search gives up on moments that take too long, and says so."""

import pytest

import derive


def test_a_verdict_gives_up(monkeypatch):
    monkeypatch.setattr("derive.checking.links._WORK_OF_THE_SIDES", 1)
    verdict = derive.verify("E(X^7) = 5040/r^7", assume=["X ~ Exponential(rate=r)"])
    assert verdict.status == "undecided"
    assert "take too long" in str(verdict)


def test_a_search_gives_up(monkeypatch):
    monkeypatch.setattr("derive.api.objective._WORK_OF_THE_FORMULA", 1)
    with pytest.raises(derive.DeriveError, match="take too long"):
        derive.optimize("E((X^3 - c)^2)", "c", assume=["X ~ Exponential(rate=7/3)"])


def test_the_links_of_a_chain_share_one_allowance(monkeypatch):
    monkeypatch.setattr("derive.checking.claims.WORK_OF_A_VERDICT", 1)
    verdict = derive.verify("E((Z - 19)^2) = 1 + (Delta - 19)^2 >= 1 > 0")
    assert (verdict.status, verdict.link, verdict.link_count) == ("undecided", 1, 3)
    assert "too long" in verdict.evidence
