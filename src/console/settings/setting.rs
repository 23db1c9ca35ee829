//! Reads a setting's value, and applies it.

use crate::console::setting_table::{
    DEFINITIONS, Definition, Effect, STYLE_SWITCHES, Settings, Value,
};
use crate::console::words::{List, Problem, Refusal, Term, UserText, vocabulary};
use mineline::mines::{First, Rules};

/// One setting with one of its values.
#[derive(Clone, Copy)]
pub struct Setting {
    name: &'static str,
    value: &'static Value,
}

impl Definition {
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let names = List::of(DEFINITIONS.iter().map(|it| Term(it.name)));
        let found = DEFINITIONS.iter().find(|it| it.name == vocabulary::english(name));
        Ok(found.ok_or(Refusal::NoSuchSetting { word: UserText::word(name), names })?)
    }

    pub fn value_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.values.iter().map(|value| value.name)
    }

    /// This setting with its value at `index`.
    pub fn at(&self, index: usize) -> Setting {
        Setting { name: self.name, value: &self.values[index] }
    }

    pub fn parse(&self, word: Option<&str>) -> Result<Setting, Problem> {
        let name = Term(self.name);
        let values = List::of(self.value_names().map(Term));
        let Some(word) = word else { return Err(Refusal::NoValue { name, values }.into()) };
        match self.value_names().position(|value| vocabulary::meanings(word).any(|it| it == value))
        {
            Some(index) => Ok(self.at(index)),
            None => Err(Refusal::BadValue { name, word: UserText::word(word), values }.into()),
        }
    }

    /// The index of the value that `settings` has. A mix of styles has none.
    pub fn current(&self, settings: &Settings) -> Option<usize> {
        (0..self.values.len()).find(|&index| settings.has(self.at(index)))
    }

    pub fn is_rule(&self) -> bool {
        self.at(0).is_rule()
    }
}

impl Setting {
    /// Reads `NAME VALUE`, as it is stored.
    pub fn from_line(line: &str) -> Option<Self> {
        let (name, value) = line.split_once(' ')?;
        Definition::named(name).ok()?.parse(Some(value.trim())).ok()
    }

    /// The name of the setting, and of its value.
    pub fn names(self) -> (&'static str, &'static str) {
        (self.name, self.value.name)
    }

    /// The single settings that this one stands for: those of a style, or else itself.
    pub fn parts(self) -> Vec<Self> {
        let Effect::Style(turned_on) = self.value.effect else { return vec![self] };
        let part = |name| {
            let value = if turned_on.contains(&name) { "on" } else { "off" };
            Self::from_line(&format!("{name} {value}"))
        };
        STYLE_SWITCHES.into_iter().filter_map(part).collect()
    }

    pub fn turns_mouse_on(self) -> bool {
        self.parts().iter().any(|part| part.names() == ("mouse", "on"))
    }

    pub fn is_rule(self) -> bool {
        !matches!(self.value.effect, Effect::Field(_) | Effect::Style(_))
    }

    /// `rules` with all of `settings` applied, unless they then conflict.
    pub fn applied(settings: &[Self], rules: Rules) -> Result<Rules, Problem> {
        let effects = settings.iter().map(|setting| setting.value.effect);
        Ok(with_effects(rules, effects).ok_or(Refusal::NoGuessUnprotected)?)
    }

    /// `rules` with this setting. If `no-guess` and `first` then conflict, the other one is reset.
    fn forced_on(self, rules: Rules) -> Rules {
        let effect = self.value.effect;
        with_effects(rules, [effect])
            .or_else(|| with_effects(rules, [Effect::NoGuess(false), effect]))
            .or_else(|| with_effects(rules, [Effect::FirstCell(First::Opening), effect]))
            .unwrap_or(rules)
    }
}

/// `None` if the rules then conflict.
fn with_effects(mut rules: Rules, effects: impl IntoIterator<Item = Effect>) -> Option<Rules> {
    let mut first = rules.first();
    let mut no_guess = rules.no_guess();
    for effect in effects {
        match effect {
            Effect::FirstCell(value) => first = value,
            Effect::NoGuess(value) => no_guess = value,
            Effect::Rule(change) => rules = change(rules),
            Effect::Field(_) | Effect::Style(_) => {}
        }
    }
    rules.with_no_guess(false).ok()?.with_first(first).ok()?.with_no_guess(no_guess).ok()
}

impl Settings {
    /// Whether setting this would change nothing.
    fn has(&self, setting: Setting) -> bool {
        Self { again: self.again, ..self.overridden(setting) } == *self
    }

    /// These settings with one more, which wins over any that it conflicts with.
    pub fn overridden(mut self, setting: Setting) -> Self {
        match setting.value.effect {
            Effect::Field(change) => change(&mut self),
            Effect::Style(_) => self = setting.parts().into_iter().fold(self, Self::overridden),
            Effect::Rule(_) | Effect::FirstCell(_) | Effect::NoGuess(_) => {
                self.rules = setting.forced_on(self.rules);
                self.again = self.again.with_rules(setting.forced_on(self.again.rules()));
            }
        }
        self
    }
}

#[test]
fn every_value_reads_back_and_takes_effect() {
    let defaults = Settings::new(crate::console::words::Lang::En);
    for definition in DEFINITIONS {
        for (index, value) in definition.value_names().enumerate() {
            let setting = Setting::from_line(&format!("{} {value}", definition.name)).unwrap();
            assert_eq!(definition.current(&defaults.overridden(setting)), Some(index), "{value}");
            let parts = if definition.name == "style" { STYLE_SWITCHES.len() } else { 1 };
            assert_eq!(setting.parts().len(), parts);
        }
    }
}
