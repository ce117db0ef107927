from vivavoz.examiner.llm.budget import count_tokens
from vivavoz.formats.job.examining.prompts import summarise_cv

PADDING = [
    f"Attended the meetings of group {'abcdefghij'[n % 10] * (n // 10 + 1)}" for n in range(90)
]
TELLING = [
    "Credit analyst, 2015-2018",
    "Cut late payments by 30%",
    "Built models of credit scoring",
]


def test_a_short_cv_stays_whole():
    assert summarise_cv("Analyst\n\nLima", "Analyst", 100) == "Analyst\n\nLima"


def test_a_long_cv_keeps_its_posts_figures_and_relevant_lines_wherever_they_are():
    summary = summarise_cv("\n".join(PADDING + TELLING), "Head of credit scoring", 120)
    assert summary.splitlines()[-3:] == TELLING
    assert count_tokens(summary) <= 120
