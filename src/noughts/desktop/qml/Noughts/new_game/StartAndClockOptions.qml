import QtQuick
import QtQuick.Layouts
import Noughts

// How a game opens, who starts it and its clock. `first`, `opening` and `clock` are as in a GameForm.
ColumnLayout {
    id: choice

    required property var seatNames
    property string first: "random"
    readonly property string opening: takesSwap2 ? wantedOpening : "free"
    readonly property string clock: clockChoice === "other" ? typed.text || "?" : clockChoice
    // Whatever is not as usual, in a few words each.
    readonly property var summary: [opening === "swap2" && "Swap2", first !== "random" && `First: ${seatNames[first === "me" ? 0 : 1]}`, clock && `Clock ${clock}`].filter(Boolean)

    readonly property bool takesSwap2: App.gameDescription?.takes_swap2 ?? false
    property string wantedOpening: "free"
    property string clockChoice // "other" for one that is typed
    readonly property var clocks: [["", "None"], ["1+0", "1 min"], ["3+2", "3+2"], ["10+0", "10 min"], ["other", "Other"]]

    function show(form: var): void {
        first = form.first;
        wantedOpening = form.opening;
        typed.text = form.clock;
        clockChoice = clocks.some(option => option[0] === form.clock) ? form.clock : "other";
    }

    spacing: Theme.px(12)

    OptionPicker {
        visible: choice.takesSwap2
        label: "Opening"
        options: [["free", "Free"], ["swap2", "Swap2"]]
        value: choice.opening
        onPicked: opening => choice.wantedOpening = opening
    }
    Paragraph {
        visible: choice.opening === "swap2"
        text: "One player places three stones, and the other chooses a side. So neither gains by starting."
        quiet: true
        size: Theme.small
    }
    OptionPicker {
        label: choice.opening === "swap2" ? "Who places the first stones" : "Who starts"
        options: [["random", "Random"], ["me", choice.seatNames[0]], ["other", choice.seatNames[1]]]
        value: choice.first
        onPicked: first => choice.first = first
    }
    OptionPicker {
        label: "Clock"
        options: choice.clocks
        value: choice.clockChoice
        onPicked: clock => choice.clockChoice = clock
    }
    LabelledField {
        id: typed
        visible: choice.clockChoice === "other"
        label: "Minutes each, plus seconds a move"
        example: "5+3"
    }
}
