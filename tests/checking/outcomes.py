import derive


def outcome(claim, model=None, assume=()):
    try:
        return derive.verify(claim, model, assume).status
    except derive.DeriveError:
        return "refused"
