import QtQuick
import Noughts

// What was wrong with a form.
Paragraph {
    color: Theme.red
    strong: true
    onTextChanged: said => { if (said) Accessible.announce(said); }
}
