"""An owner's script, as written against release 89c3e9c. It runs in `logfile shell`."""

from datetime import UTC, datetime

from django.template import Context, Template
from django.urls import reverse

from doors.comments import moderation, posting, screening
from doors.comments.models import Ban, Comment, Decision, Policy, Status, Tombstone, write_in_turns
from doors.models import About, Door

print(list(Door.objects.values_list("slug", "hidden")), Door.objects.get(slug="sheep").is_built_in)
print(About.objects.create(words="Ours.").get_absolute_url(), reverse("play", args=["tally"]))

print(moderation.set_policy("script", "sheep", Policy.NEWCOMERS))
print(moderation.change_blocked_words("script", block=["jackpot", "bonus"]))
in_text = screening.reasons_in_text("", "A jackpot at example.net/x")
print(*screening.verdict(*in_text), screening.held_as_newcomer(Policy.NEWCOMERS, []))

new = posting.Post("sheep", "visitor-1", "browser-1", "Baa", own_ids=())
first, again = posting.post(new), posting.post(new)
print(first.status, first.reason, first.is_repeat, again.is_repeat)
robot = posting.post(posting.Post("sheep", "visitor-2", "b", "Beep", filled_honeypot=True))
print(robot.status, robot.reason == screening.HONEYPOT, Comment.objects.marked_as_spam().count())

moderation.decide("script", Comment.objects.waiting(), Status.APPROVED)
posting.report("sheep", first.pk, "visitor-3", network="network-3")
print(first.reports.unanswered().count_networks())
print(moderation.undo("script", moderation.undo("script", Decision.objects.latest("pk"))))
moderation.ban_and_sweep("script", Comment.objects.filter(pk=robot.pk))
moderation.set_ban_end("script", Ban.objects.get(), datetime(2100, 1, 1, tzinfo=UTC))
print(Ban.objects.in_force().get().until)

write_in_turns([first.pk], lambda ids: Comment.objects.filter(pk__in=ids).update(name="Zoë"))
first.refresh_from_db()
page = """{% load door_comments site %}{% site_name %} {{ comment|author }}
{{ "at https://example.org"|linkify }}"""
print(Template(page).render(Context({"comment": first})))
moderation.erase("script", Comment.objects.filter(pk=robot.pk))
print(Tombstone.objects.get().pk == robot.pk)
