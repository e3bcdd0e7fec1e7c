import QtQuick
import Noughts

Sheet {
    signal renamed

    title: "Rename"
    action: "Keep this name"
    onAboutToShow: {
        name.text = App.profile.name;
        name.focusInput();
    }
    onAccepted: {
        problem = App.request("EditProfile", {name: name.text});
        if (problem)
            return;
        close();
        renamed();
    }

    LabelledField {
        id: name
        label: "Name"
    }
    Paragraph {
        text: "Your games so far will have the new name too."
        quiet: true
    }
}
