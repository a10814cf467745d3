"""The `help` command, which shows a player only what their roles let them use."""

from companion.casino.model.messages import Keyword, Refusal, message
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.people.roles import roles_of
from companion.chat.delivery import Button
from companion.chat.grammar import echo, keywords
from companion.chat.vocabulary import Speech


def show_help(speech: Speech, step: Step, player: Player, typed: str = "play") -> None:
    roles, all_topics = roles_of(step, player), speech.vocabulary.topics
    theirs = {topic: [each for each in listed if each.open_to(roles)] for topic, listed in all_topics.items()}
    topics = {topic: commands for topic, commands in theirs.items() if commands}
    named, _ = speech.vocabulary.find(typed)
    if (subject := speech.vocabulary.option(typed, all_topics).lower()) in topics:
        step.journal.tell(player.id, f"help.{subject}")
        shown = [each for each in topics.pop(subject) if each.listed]
    elif named and named.name and named.open_to(roles):
        shown, topics = [named], {}
    else:
        raise Refusal("refused.not_one_of", typed=echo(typed), choices=keywords(topics))
    for command in shown:
        step.journal.tell(
            player.id, "help.line", usage=command.usage, about=message(f"about.{command.name.replace(' ', '_')}")
        )
    if topics:
        step.journal.tell(
            player.id,
            "help.more",
            topics=[Button(f"help {topic}", message("help.topic", topic=Keyword(topic)), None) for topic in topics],
        )
