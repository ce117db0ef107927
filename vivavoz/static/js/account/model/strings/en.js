/** @type {typeof import("./es.js").default} */
const strings = {
  "model.title": "Language model",
  "model.text":
    "A stronger model can word the follow-ups and assess the answers. What you choose holds for everyone who uses this Vivavoz.",
  "model.open": "Choose the model",

  "model.current": "In use",
  "model.none": "No outside model. Answers are assessed on this server.",
  "model.at": "Answers are sent as text to {host}.",
  "model.here": "Its address is on the same computer as Vivavoz.",
  "model.key.saved": "The key is saved, encrypted. It is never shown again.",
  "model.fixed":
    "The server's environment variables set it, and they win over this page. To choose it here, unset them and restart Vivavoz.",
  "model.off":
    "The server was started with VIVAVOZ_LLM=off, which wins over this page. To choose a model here, unset that variable and restart Vivavoz.",
  "model.unused": "What was chosen here before is still saved, and is not used.",
  "model.test": "Test again",
  "model.testing": "Testing the model… A local one may take a couple of minutes.",
  "model.works": "The model passed the test.",
  "model.remove": "Remove",
  "model.remove.title": "Remove the saved model?",
  "model.remove.text": "It is deleted from this Vivavoz, with its key. To go back, paste it again.",
  "model.remove.confirm": "Yes, remove it",
  "model.removed": "The saved model is removed.",

  "model.choose": "Choose a model",
  "model.change": "Change the model",
  "model.provider": "Provider",
  "model.provider.anthropic": "Anthropic (Claude)",
  "model.provider.openai": "OpenAI",
  "model.provider.compatible": "Ollama or another server",
  "model.key": "API key",
  "model.key.hint": "It is stored encrypted, and never shown again.",
  "model.key.optional": "Key, if the server needs one",
  "model.key.optional.hint": "Paste it whenever you change anything: a saved key is never reused.",
  "model.address": "Address",
  "model.address.hint":
    "Of an OpenAI-compatible server. “localhost” is the computer that runs Vivavoz.",
  "model.name": "Model name",
  "model.name.hint": "As the server lists it, such as qwen3:8b.",
  "model.leaves": "What is sent",
  "model.leaves.vendor": "Text goes to {host}, and each use is billed to that key's account.",
  "model.leaves.own":
    "Text goes only to that address. If the model runs on the same computer, nothing leaves it.",
  "model.leaves.what":
    "That is the questions, the answers, the job posting, part of the CV, class material, and a project's README and file names. ID numbers and contact details are removed; names stay. Audio is never sent to the model.",
  "model.insecure": "Without https, others on the network could read the key as you send it.",
  "model.save": "Test and save",
  "model.saved": "It passed the test and is saved. New interviews use it now.",
  "model.not_saved": "Nothing was saved.",

  "error.llm_fixed": "The server's variables set the model, and they win over this page.",
  "error.llm_not_set": "No model is in use any more. Reload the page.",
  "error.llm_bad_key": "The key is empty, or holds an odd character. Copy it again.",
  "error.llm_bad_address":
    "Give an address such as http://localhost:11434/v1, with no password or parameters.",
  "error.llm_bad_model": "Give the model's name, as its server lists it.",
  "error.llm_unreachable":
    "The model could not be reached. Check the address, the network, and that its server is running.",
  "error.llm_wrong_key":
    "The provider refused the key. Check that it is whole, active, and from that provider.",
  "error.llm_not_found":
    "The server does not know that model or path. Check the name and the address, which usually ends in /v1.",
  "error.llm_rate_limited": "The account is out of credit, or past its limit of use.",
  "error.llm_server_error": "The model's server had an error. Try again in a moment.",
  "error.llm_rejected":
    "The server rejected the request. Check the account's credit and the model's name.",
  "error.llm_hung": "The server took the connection, but the model did not answer in time.",
  "error.llm_too_slow":
    "The model takes too long to grade. Choose a faster one, or raise VIVAVOZ_GRADING_DEADLINE_S.",
  "error.llm_broke_off": "The reply broke off. Check that the address is a model server's.",
  "error.llm_refused": "The model declined to mark the test answer.",
  "error.llm_truncated": "The model goes on for so long that it gives no mark. Choose another.",
  "error.llm_invalid": "The model does not reply in the form that it is asked for. Choose another.",
  "error.llm_small_context":
    "The model's context is too small: it would not read long answers whole. Restart Ollama with OLLAMA_CONTEXT_LENGTH=16384, or llama.cpp with -c 16384.",
};

export default strings;
