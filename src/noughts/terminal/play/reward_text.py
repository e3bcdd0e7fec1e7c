"""What is said about the star, the rating and the next opponent after a game."""

from noughts.i18n import phrase, sentence
from noughts.protocol.ladder import Reward

NEXT = "next"
"""What the player types to start a game against the opponent on offer."""


def reward_text(reward: Reward) -> str:
    text = sentence(reward.text)
    return f"{text} Type {NEXT} to play {phrase(reward.next.name)}." if reward.next else text
