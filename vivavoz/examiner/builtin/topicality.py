"""Whether an answer is about what was asked.

A true story often shares no word with its question, so distance from the question proves little.
What gives an off-topic answer away is that it is not about working life either.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from vivavoz.examiner.embedder import Embedder, Vectors, unit
from vivavoz.interview.clauses import Clause, Cue
from vivavoz.interview.questions import Question

# Landmarks in the embedding space, which both languages share. Nobody reads or hears them.
# Both lists hold first-person stories, food and figures, so that only the subject divides them.
_WORK = (
    "I led my team on a project and we met the deadline.",
    "My manager gave me feedback and I changed how I work.",
    "A customer complained and I solved their problem.",
    "I talked with a colleague and we reached an agreement.",
    "We increased sales by 20% and reduced the company's costs.",
    "I analysed the data and presented a report to management.",
    "I fixed a failure in the software system.",
    "The server stores each request in a database.",
    "I organised the warehouse inventory and the supplier's deliveries.",
    "I checked the invoices, the accounts and the budget.",
    "We improved safety and maintenance on the plant's shifts.",
    "I studied for my degree and have years of professional experience.",
    "I want this job in order to grow in my career, with a fair salary.",
    "I would make a plan, set priorities and share out the tasks.",
    "I made a mistake at work and learned from it.",
    "I am responsible and organised, and I always give my best effort.",
    "My weakness is that I get nervous, so I am practising.",
    "I coordinated the volunteers and raised funds for the event.",
    "I trained the staff of the restaurant and the hotel.",
    "I looked after the patients on my ward.",
    "My classmates and I handed in our university assignment.",
    "The brand beats its competitors on price and distribution.",
    "First I would listen, ask for the reasons and propose a solution.",
    "There was a serious problem and I had to make a difficult decision.",
    "I set myself a hard goal, practised for months and achieved it.",
    "I supported my family through hard times while I finished my studies.",
    "What are the duties of the position, and is there any training?",
    "I expect about three thousand a month, plus benefits.",
    "I do best in a calm place with clear goals and autonomy.",
    "I am twenty, I finished a technical course and this would be my first job.",
    "People choose this product or app because it is cheap and easy to find.",
)
_ELSEWHERE = (
    "I cooked dinner with rice, chicken and garlic, and it was delicious.",
    "Bake the cake for forty minutes and serve it with cream.",
    "The football match ended three to two with a goal in the last minute.",
    "I went to the stadium with my brother and our side lost the game.",
    "It is sunny today, but it will be windy tomorrow.",
    "We went on holiday to the beach and the mountains for a week.",
    "I bought the tickets, packed my suitcase and enjoyed the trip.",
    "My dog plays in the park and I feed him every morning.",
    "I watched a film and a series, and listened to music.",
    "At the weekend I went to a party with my family and friends.",
    "The king won the war in the nineteenth century.",
    "The city lies on a river in the north of the country.",
    "This species of bird lives in the forest and eats insects.",
    "The planets orbit the sun, and atoms form molecules.",
    "The government and the president called an election.",
    "She opened the door of the house and looked at him.",
    "He was a famous writer, singer and actor.",
    "I bought shoes and took the bus home to sleep.",
    "I play video games and go to the gym.",
    "My favourite colour is blue and I like pizza and ice cream.",
    "My mother watered the flowers and painted the living room.",
    "The police arrested a man after the accident, according to the news.",
    "The church and the museum are visited by many tourists.",
    "The word comes from Latin and is the name of a village.",
)
_WORKPLACE = Cue(
    es=r"""trabaj\w+, chamba, laburo, empresas?, jef[ea]s?, gerente, gerencia, clientes?,
        proyectos?, proveedor(es)?, companer[oa]s?, colegas?, ventas, oficina, practicas, puesto,
        negocio, presupuesto, usuarios?, pacientes?, alumn[oa]s, voluntari\w+, universidad, turnos?,
        carrera, estudi\w+, metas?, reuniones, sueldo, bodegas?, tiendas?""",
    en=r"""work(ed|ing)?, job, company, boss, manager, customers?, clients?, projects?, suppliers?,
        co ?workers?, colleagues?, sales, office, internship, role, business, budget, users?,
        patients?, pupils, students, volunteer\w*, university, shifts?, degree, meetings, salary,
        shops?, stores?""",
)
_WORKPLACE_BONUS = 0.3  # at most, for naming a boss, a customer or the like
_RIDGE = 1.0


@dataclass(frozen=True)
class Topicality:
    to_question: float  # cosine to the question, or to a key point or model answer
    to_everyday: float  # cosine to the nearest of the other subjects
    to_work: float  # from about -1 for everyday subjects to about 1 for working life


def topicality(embedder: Embedder, question: Question, answer: Sequence[Clause]) -> Topicality:
    said = embedder.embed([c.meaning for c in answer])
    whole = unit(np.average(said, axis=0, weights=[len(c.words) for c in answer]))
    guides = [question.text, *(key.point for key in question.key_points), *question.examples]
    work_axis, elsewhere = landmarks(embedder)
    names_work = sum(c.has(_WORKPLACE) for c in answer) / len(answer)
    return Topicality(
        to_question=float(np.vecdot(embedder.embed(guides), whole).max()),
        to_everyday=float(np.vecdot(elsewhere, whole).max()),
        to_work=float(work_axis @ whole) + min(names_work, _WORKPLACE_BONUS),
    )


@cache
def landmarks(embedder: Embedder) -> tuple[Vectors, Vectors]:
    """The direction that best divides the lists, by ridge regression; and the other subjects."""
    points = embedder.embed(_WORK + _ELSEWHERE)
    sides = np.repeat([1.0, -1.0], [len(_WORK), len(_ELSEWHERE)])
    weights = np.linalg.solve(points @ points.T + _RIDGE * np.eye(len(sides)), sides)
    return np.asarray(weights @ points, np.float32), points[len(_WORK) :]
