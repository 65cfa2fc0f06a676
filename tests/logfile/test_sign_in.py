def sign_in(client, username, password="wrong"):
    return client.send("/admin/login/", username=username, password=password).status_code


def test_a_sign_in_forgives_no_guess_at_another_account(moderator, admin_user, visitor):
    assert [sign_in(visitor, "admin") for _ in range(4)] == [200] * 4
    assert sign_in(visitor, "mod", "pasture-gate") == 302
    visitor.cookies.clear()
    assert sign_in(visitor, "admin") == 429


def test_a_sign_in_forgives_its_own_slips_and_nobody_elses(moderator, visitor, reader):
    for client in (visitor, reader):
        assert [sign_in(client, "mod") for _ in range(4)] == [200] * 4
    assert sign_in(visitor, "mod", "pasture-gate") == 302
    visitor.cookies.clear()
    assert (sign_in(visitor, "mod"), sign_in(reader, "mod")) == (200, 429)
