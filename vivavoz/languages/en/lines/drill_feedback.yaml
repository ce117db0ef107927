# What the built-in examiner says of a drill's answer. No tip asks for more than the rules allow.
definite: A direct, definite answer.
right: It says what was expected.
tips:
  no_answer: Risk an answer of your own, even if it is two words.
  unsound: It does not give what the question asks for. Begin with the answer, and add its reason.
  incomplete: It goes the right way, but a part of the answer is missing.
  contradiction: It is at odds with the expected answer. Go over this point.
  misconduct: It describes dishonest, unsafe or abusive conduct, which in an interview is often enough to rule a candidate out.
  vague: Name one definite thing and, after a yes or no, give one reason.
caveats:
  terms_only: This score measures only structure and terms mentioned. No model read whether the answer is right.
  no_key: A question with no key is judged by a small model from what it knows, and an error can get past it.
  read: A small model compared the answer with the key. It can be wrong.
