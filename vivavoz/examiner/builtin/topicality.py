"""Whether an answer is about what was asked.

A true story often shares no word with its question, so distance from the question proves little.
An answer is off topic only when it is also nearer to everyday subjects than to working life.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vivavoz.examiner.embedder import Embedder, unit
from vivavoz.interview.clauses import Clause
from vivavoz.interview.questions import Question

# Landmarks in the embedding space, which both languages share. Nobody reads or hears them.
WORK = (
    "I led my team on a project and we met the deadline.",
    "My manager gave me feedback and I changed how I work.",
    "A customer complained and I solved their problem.",
    "I talked with a colleague and we reached an agreement.",
    "We increased sales and reduced the company's costs.",
    "I analysed the data and presented a report to management.",
    "I fixed a failure in the software system.",
    "I organised the warehouse inventory and the supplier's deliveries.",
    "I checked the invoices, the accounts and the budget.",
    "We improved safety and maintenance on the plant's shifts.",
    "I studied for my degree and have years of professional experience.",
    "I want this job in order to grow in my career.",
    "I made a plan, set priorities and shared out the tasks.",
    "I made a mistake at work and learned from it.",
)
ELSEWHERE = (
    "I cooked dinner with fish, lemon and onion, and it was delicious.",
    "The football match ended with a goal in the last minute.",
    "It is sunny today, but it will rain and be cold tomorrow.",
    "We went on holiday to the beach and the mountains.",
    "My dog and my cat play in the park.",
    "I watched a film and a series, and listened to music.",
    "At the weekend I went to a party with my family and friends.",
    "The king won the war in the nineteenth century.",
    "The city lies on a river in the north of the country.",
    "This species of plant and animal lives in the forest.",
    "The planets orbit the sun, and atoms form molecules.",
    "The government and the president called an election.",
    "She opened the door of the house and looked at him.",
    "He was a famous writer, singer and actor.",
    "I bought clothes and took the bus home to sleep.",
    "I play video games and go to the gym.",
)


@dataclass(frozen=True)
class Topicality:
    to_question: float  # cosine to the question, or to what a good answer to it says
    to_work: float  # how much nearer to working life than to other subjects; below 0 is farther


def guides(question: Question) -> list[str]:
    points = (key.point for key in question.key_points)
    return [question.text, question.rubric.excellent, *points]


def topicality(embedder: Embedder, question: Question, answer: Sequence[Clause]) -> Topicality:
    said = embedder.embed([c.meaning for c in answer])
    whole = unit(np.array([len(c.words) for c in answer], np.float32) @ said)
    return Topicality(
        to_question=float((embedder.embed(guides(question)) @ whole).max()),
        to_work=float(
            (embedder.embed(WORK) @ whole).max() - (embedder.embed(ELSEWHERE) @ whole).max()
        ),
    )
