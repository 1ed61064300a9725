//! Colours, fonts and the look of the controls.

use gridwright_puzzles::finding::{Finding, Severity, Verdict};
use gridwright_puzzles::scene::{Colour, Palette};
use iced::widget::overlay::menu;
use iced::widget::{
    button, checkbox, container, pick_list, progress_bar, scrollable, slider, text, text_editor,
    text_input,
};
use iced::{Border, Color, Font, Theme, border, color, font};

pub const REGULAR: Font = Font::with_name("Inter");
pub const BOLD: Font = Font { weight: font::Weight::Semibold, ..REGULAR };
const RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub board: Palette,
    pub bar: Color,
    pub panel: Color,
    pub stage: Color,
    pub field: Color,
    pub rule: Color,
    pub ink: Color,
    pub muted: Color,
    pub accent: Color,
    pub good: Color,
    pub doubtful: Color,
    pub bad: Color,
}

const LIGHT: Look = Look {
    board: Palette::LIGHT,
    bar: Color::WHITE,
    panel: color!(0xfbfaf7),
    stage: color!(0xf1efe8),
    field: Color::WHITE,
    rule: color!(0xdcd8ce),
    ink: color!(0x222b38),
    muted: color!(0x69727f),
    accent: color!(0x2f6fde),
    good: color!(0x1b8253),
    doubtful: color!(0xad6c10),
    bad: color!(0xcf3b2c),
};

const DARK: Look = Look {
    board: Palette::DARK,
    bar: color!(0x20242b),
    panel: color!(0x1c1f26),
    stage: color!(0x14161b),
    field: color!(0x282d36),
    rule: color!(0x383e4a),
    ink: color!(0xe9ecf1),
    muted: color!(0x98a1af),
    accent: color!(0x3f7ce6),
    good: color!(0x4cc28b),
    doubtful: color!(0xe5a844),
    bad: color!(0xf27568),
};

impl Look {
    pub fn new(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
    }

    pub fn of(theme: &Theme) -> &'static Self {
        Self::new(theme.extended_palette().is_dark)
    }

    pub fn theme(&self) -> Theme {
        let Self {
            panel: background,
            ink: text,
            accent: primary,
            good: success,
            doubtful: warning,
            bad: danger,
            ..
        } = *self;
        Theme::custom(
            "Gridwright",
            iced::theme::Palette { background, text, primary, success, warning, danger },
        )
    }

    pub fn placeholder(&self) -> Color {
        mix(self.muted, self.field, 0.2)
    }

    pub fn of_verdict(&self, verdict: Verdict) -> Color {
        match verdict {
            Verdict::Solvable => self.good,
            Verdict::Undecided => self.muted,
            Verdict::Ambiguous => self.doubtful,
            Verdict::Unsolvable | Verdict::Invalid => self.bad,
        }
    }

    pub fn of_finding(&self, finding: &Finding) -> Color {
        match finding.severity {
            Severity::Error => self.of_verdict(finding.verdict),
            Severity::Warning => self.doubtful,
            Severity::Note => self.muted,
        }
    }

    /// A pale ground of `colour`, on which the colour itself can be read.
    pub fn wash(&self, colour: Color) -> Color {
        mix(self.panel, colour, 0.13)
    }

    fn outline(&self) -> Border {
        border::rounded(RADIUS).width(1).color(self.rule)
    }
}

pub fn to_iced(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, f32::from(alpha) / 255.0)
}

pub fn to_scene(color: Color) -> Colour {
    Colour(color.into_rgba8())
}

pub fn mix(base: Color, other: Color, share: f32) -> Color {
    to_iced(to_scene(base).mixed(to_scene(other), share))
}

pub fn muted(theme: &Theme) -> text::Style {
    text::Style { color: Some(Look::of(theme).muted) }
}

pub fn ground(colour: Color) -> impl Fn(&Theme) -> container::Style {
    move |_| container::background(colour)
}

pub fn rounded(fill: Color, edge: Color, width: f32) -> impl Fn(&Theme) -> container::Style {
    move |_| {
        container::background(fill).border(border::rounded(RADIUS + 3.0).width(width).color(edge))
    }
}

/// Menus and dialogs. They have no shadow, which the software renderer would smear.
pub fn floating(theme: &Theme) -> container::Style {
    let look = Look::of(theme);
    rounded(look.bar, mix(look.rule, look.ink, 0.12), 1.0)(theme)
}

fn button_on(
    fill: Color,
    ink: Color,
    border: Border,
    look: &Look,
    status: button::Status,
) -> button::Style {
    let (fill, ink) = match status {
        button::Status::Active => (fill, ink),
        button::Status::Hovered => (mix(fill, look.ink, 0.07), ink),
        button::Status::Pressed => (mix(fill, look.ink, 0.14), ink),
        button::Status::Disabled => (fill, mix(fill, ink, 0.4)),
    };
    button::Style {
        background: Some(fill.into()),
        text_color: ink,
        border,
        ..button::Style::default()
    }
}

/// An ordinary button, which is blue while it `is_on`.
pub fn toggle(is_on: bool) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| match Look::of(theme) {
        look if is_on => {
            let is_disabled = status == button::Status::Disabled;
            let fill = if is_disabled { mix(look.field, look.accent, 0.4) } else { look.accent };
            button_on(fill, Color::WHITE, border::rounded(RADIUS), look, status)
        }
        look => button_on(look.field, look.ink, look.outline(), look, status),
    }
}

/// A button that looks like its `ground` until it is pointed at or `is_chosen`.
pub fn flat(ground: Color, is_chosen: bool) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| {
        let look = Look::of(theme);
        let fill = if is_chosen { mix(ground, look.accent, 0.16) } else { ground };
        button_on(fill, look.ink, border::rounded(RADIUS), look, status)
    }
}

pub fn input(is_wrong: bool) -> impl Fn(&Theme, text_input::Status) -> text_input::Style {
    move |theme, status| {
        let look = Look::of(theme);
        let border = match status {
            _ if is_wrong => look.outline().color(look.bad),
            text_input::Status::Focused { .. } => look.outline().color(look.accent),
            _ => look.outline(),
        };
        text_input::Style {
            background: look.field.into(),
            border,
            icon: look.muted,
            placeholder: look.placeholder(),
            value: look.ink,
            selection: look.accent.scale_alpha(0.3),
        }
    }
}

/// Only its outline shows until it has the focus.
pub fn clear_input(is_wrong: bool) -> impl Fn(&Theme, text_input::Status) -> text_input::Style {
    move |theme, status| {
        let style = input(is_wrong)(theme, status);
        let clear = Color::TRANSPARENT;
        match status {
            text_input::Status::Focused { .. } => style,
            _ => text_input::Style {
                background: clear.into(),
                value: clear,
                placeholder: clear,
                ..style
            },
        }
    }
}

pub fn text_area(theme: &Theme, is_focused: bool) -> text_editor::Style {
    let focused = text_input::Status::Focused { is_hovered: false };
    let text_input::Style { background, border, placeholder, value, selection, .. } =
        input(false)(theme, if is_focused { focused } else { text_input::Status::Active });
    text_editor::Style { background, border, placeholder, value, selection }
}

/// A slider that looks like a scroller's bar, with a handle of this length.
pub fn scroll_bar(length: f32) -> impl Fn(&Theme, slider::Status) -> slider::Style {
    move |theme, status| {
        let look = Look::of(theme);
        let mut style = slider::default(theme, status);
        style.rail.backgrounds = (Color::TRANSPARENT.into(), Color::TRANSPARENT.into());
        style.handle.background = mix(look.rule, look.ink, 0.2).into();
        style.handle.shape =
            slider::HandleShape::Rectangle { width: length as u16, border_radius: 4.into() };
        style
    }
}

pub fn picker(theme: &Theme, _: pick_list::Status) -> pick_list::Style {
    let look = Look::of(theme);
    pick_list::Style {
        text_color: look.ink,
        placeholder_color: look.muted,
        handle_color: look.muted,
        background: look.field.into(),
        border: look.outline(),
    }
}

pub fn picker_menu(theme: &Theme) -> menu::Style {
    let look = Look::of(theme);
    menu::Style {
        background: look.field.into(),
        border: look.outline(),
        text_color: look.ink,
        selected_text_color: look.ink,
        selected_background: look.wash(look.accent).into(),
        shadow: iced::Shadow::default(),
    }
}

pub fn tick_box(theme: &Theme, status: checkbox::Status) -> checkbox::Style {
    use checkbox::Status::{Active, Disabled, Hovered};
    let (Active { is_checked } | Hovered { is_checked } | Disabled { is_checked }) = status;
    let look = Look::of(theme);
    let (fill, edge) = if is_checked {
        (look.accent, look.accent)
    } else {
        (look.field, mix(look.rule, look.ink, 0.2))
    };
    let border = border::rounded(4).width(1).color(edge);
    checkbox::Style { background: fill.into(), icon_color: Color::WHITE, border, text_color: None }
}

pub fn scroller(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let look = Look::of(theme);
    let mut style = scrollable::default(theme, status);
    style.vertical_rail.background = None;
    style.vertical_rail.scroller.background = mix(look.rule, look.ink, 0.12).into();
    style
}

pub fn progress(theme: &Theme) -> progress_bar::Style {
    let look = Look::of(theme);
    progress_bar::Style {
        background: look.rule.into(),
        bar: look.accent.into(),
        border: border::rounded(3),
    }
}

pub fn scrubber(theme: &Theme, status: slider::Status) -> slider::Style {
    let mut style = slider::default(theme, status);
    style.rail.backgrounds.1 = Look::of(theme).rule.into();
    style
}
