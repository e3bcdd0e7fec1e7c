"""The coach for five in a row, in the words that its players use.

names       what each pattern is called
reasons     why a move is good
criticisms  what is wrong with a move
"""

from noughts.coach.explanation import Critic, Explainer
from noughts.coach.variants.five_in_a_row import criticisms, reasons
from noughts.coach.variants.k_in_a_row import KInARowCoach


class FiveInARowCoach(KInARowCoach):
    explainers: tuple[Explainer, ...] = *reasons.ABOUT_FOURS, *reasons.SLOWER
    critics: tuple[Critic, ...] = *criticisms.ABOUT_FOURS, *criticisms.SLOWER
