"""Scripts that replace a browser's speech synthesis. `window.speech` records what it is told."""

import json


def stand_in_voices(*voices):
    """Each is a name, a language, and whether it is local."""
    listed = [{"name": name, "lang": lang, "localService": local} for name, lang, local in voices]
    return f"""
        window.speech = {{ said: [], voice: "", isSpeaking: false }};
        window.SpeechSynthesisUtterance = function (text) {{ this.text = text; }};
        Object.assign(speechSynthesis, {{
            getVoices: () => {json.dumps(listed)},
            cancel: () => {{ speech.isSpeaking = false; }},
            speak: ({{ text, voice }}) => {{
                if (!text.trim()) return;
                speech.said.push(text);
                Object.assign(speech, {{ voice: voice.name, isSpeaking: true }});
            }},
        }});
    """


STAND_IN_VOICE = stand_in_voices(
    ("Remote", "en-US", False), ("German", "de-DE", True), ("Local", "en-GB", True)
)
