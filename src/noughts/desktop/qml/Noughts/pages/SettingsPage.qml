import Noughts

ScrollColumn {
    PageTitle {
        text: "Settings"
    }
    ColumnCard {
        OptionPicker {
            label: "Colours"
            options: [["system", "As the system"], ["light", "Light"], ["dark", "Dark"]]
            value: App.theme
            onPicked: theme => App.preferences.choose("theme", theme)
        }
        OptionPicker {
            label: "Motion"
            options: [["full", "Full"], ["reduced", "Reduced"]]
            value: App.motion
            onPicked: motion => App.preferences.choose("motion", motion)
        }
        BoardOptions {}
    }
}
