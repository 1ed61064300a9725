use gridwright_puzzles::kind::all_settings;
use gridwright_puzzles::link::settings::{BORDER, GRAVITY, KINDS};
use gridwright_puzzles::setting::every_level::{HINTS, TIME_LIMIT};
use gridwright_puzzles::setting::{Assignment, Setting};
use gridwright_puzzles::text::Text;

fn spelt(parsed: Result<Assignment, Text>) -> Option<String> {
    parsed.ok().map(|assignment| assignment.value.to_string())
}

#[test]
fn a_flag_takes_what_the_field_takes() {
    let cases: [(&Setting, &str, Option<&str>); 9] = [
        (&TIME_LIMIT, "3:00", Some("180")),
        (&TIME_LIMIT, "２：３０", Some("150")),
        (&TIME_LIMIT, " 45 ", Some("45")),
        (&TIME_LIMIT, "None", Some("None")),
        (&TIME_LIMIT, "1:2:3", None),
        (&TIME_LIMIT, "99999:00", None),
        (&HINTS, "3:00", None),
        (&HINTS, "-1", None),
        (&KINDS, "none", None),
    ];
    for (setting, text, expected) in cases {
        assert_eq!(spelt(setting.parse_field(text)).as_deref(), expected, "field {text}");
        assert_eq!(spelt(setting.parse(text)).as_deref(), expected, "flag {text}");
    }
}

#[test]
fn a_flag_is_read_in_any_case_and_a_blank_is_refused() {
    assert_eq!(spelt(GRAVITY.parse("apart-vertical")).unwrap(), "ApartVertical");
    assert_eq!(spelt(GRAVITY.parse("TOGETHER_HORIZONTAL")).unwrap(), "TogetherHorizontal");
    assert_eq!(spelt(BORDER.parse("0")).unwrap(), "false");
    assert_eq!(spelt(TIME_LIMIT.parse("1_000")).unwrap(), "1000");
    assert_eq!(spelt(KINDS.parse("99")).unwrap(), "99");
    assert_eq!([GRAVITY.parse("1"), HINTS.parse("")].map(spelt), [None, None]);
}

#[test]
fn a_blank_field_is_the_default_and_a_field_keeps_to_its_range() {
    assert_eq!(spelt(KINDS.parse_field(" ")).unwrap(), "8");
    assert_eq!(KINDS.parse_field("63").unwrap_err().to_string(), "Type a number from 1 to 62.");
    assert_eq!(spelt(TIME_LIMIT.parse_field("1 30")), None);
    assert_eq!(TIME_LIMIT.parse("90").unwrap().field_text(), "1:30");
}

#[test]
fn every_choice_reads_back_as_it_is_spelt() {
    for choice in all_settings().flat_map(Setting::choices) {
        assert_eq!(choice.setting.parse(&choice.value.to_string()), Ok(choice));
    }
}

#[test]
fn only_a_value_that_is_written_needs_its_setting_s_format() {
    static LATER: Setting = Setting { format: 2, ..BORDER };
    let formats = Vec::from_iter(LATER.choices().iter().map(Assignment::format));
    assert_eq!(formats, [1, 2]);
}
