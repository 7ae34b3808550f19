//! Every locale has every message, of play and of reviews.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use play::{Locale, Messages};

/// Each message's id, with the variables that its text uses.
fn variables(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let source = [analysis::Messages::source(locale), Messages::source(locale)].join("\n");
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap();
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let names = names.map(|rest| rest.split('"').next().unwrap().to_owned());
        let id = message.id.name;
        assert_eq!(messages.insert(id.to_owned(), names.collect()), None, "{locale} repeats {id}");
    }
    messages
}

#[test]
fn no_locale_lacks_a_message_or_invents_a_variable() {
    let english = variables(Locale::English);
    assert_eq!(english["plays"], BTreeSet::from(["move".to_owned()]));
    for &locale in Locale::ALL {
        let translated = variables(locale);
        assert_eq!(Vec::from_iter(translated.keys()), Vec::from_iter(english.keys()), "{locale}");
        for (id, used) in translated {
            // These are given for grammar's sake, though English has no use for them.
            let optional: &[&str] = match id.split('-').next().unwrap() {
                "offence" => &["piece", "attacker", "square"],
                "piece" | "letters" | "file" => &["color"],
                "ambiguous" => &["game"],
                "moves" => &["square"],
                "the" => &["role"],
                "end" => &["piece", "square", "manner", "game"],
                _ => &[],
            };
            let mut differences = used.symmetric_difference(&english[&id]);
            assert!(differences.all(|name| optional.contains(&name.as_str())), "{locale}: {id}");
        }
    }
}
