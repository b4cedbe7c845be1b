//! Wikipedia in any language, through the MediaWiki Action API and CirrusSearch.

use super::{Fault, Probe, Profile, Service, count, require_success};
use crate::{
    http::{PRODUCT, Reply},
    query::Query,
    settings::{Problem, Settings},
};
use reqwest::{
    Client, RequestBuilder,
    header::{HeaderValue, USER_AGENT},
};
use std::time::Duration;
use url::Url;

const LONGEST_QUERY: usize = 300;
const WAIT_AFTER_LAG: Duration = Duration::from_secs(5);

struct Wikipedia {
    user_agent: HeaderValue,
    is_english: bool,
}

pub(super) fn configure(settings: &mut Settings) -> Result<(Profile, Box<dyn Service>), Problem> {
    let language: String = settings.optional("language")?.unwrap_or_else(|| "en".into());
    if language.is_empty() || !language.chars().all(|c| c.is_ascii_alphabetic() || c == '-') {
        return Err(settings.problem("language", "must be a Wikipedia's code, such as \"de\""));
    }
    let url = settings.url(Some(&format!("https://{language}.wikipedia.org/w/api.php")))?;
    let contact = settings.text("contact")?;
    let user_agent = HeaderValue::try_from(format!("{PRODUCT} ({contact})")).map_err(|_| {
        settings.problem("contact", "must be your email or web address, on one line")
    })?;

    let language =
        url.domain().and_then(|host| host.strip_suffix(".wikipedia.org")).unwrap_or(&language);
    let is_english = language == "en";
    let name =
        if is_english { "English Wikipedia".into() } else { format!("Wikipedia ({language})") };
    let profile = Profile { language: Some(language.into()), ..Profile::new(name, url, 200) };
    Ok((profile, Box::new(Wikipedia { user_agent, is_english })))
}

impl Service for Wikipedia {
    fn request(&self, client: &Client, url: Url, queries: &[Query]) -> RequestBuilder {
        let request = client.get(url).header(USER_AGENT, &self.user_agent).query(&[
            ("action", "query"),
            ("format", "json"),
            ("formatversion", "2"),
            ("errorformat", "plaintext"),
            ("maxlag", "5"),
        ]);
        if queries[0].is_every_page() {
            return request.query(&[("meta", "siteinfo"), ("siprop", "statistics")]);
        }
        request.query(&[
            ("list", "search"),
            ("srwhat", "text"),
            ("srnamespace", "0"),
            ("srlimit", "1"),
            ("srprop", ""),
            ("srinfo", "totalhits"),
            ("srsearch", &queries[0].quoted(" ")),
        ])
    }

    fn read(&self, reply: &Reply, query: &Query, _: usize) -> Result<u64, Fault> {
        let body = &reply.body;
        let error = body.get("error").unwrap_or(&body["errors"][0]);
        let text = error.get("text").unwrap_or(&error["info"]);
        require_success(reply, text)?;
        if let Some(code) = error["code"].as_str() {
            let message = text.as_str().unwrap_or(code).to_owned();
            return Err(match code {
                "maxlag" => Fault::Busy(message, WAIT_AFTER_LAG),
                "ratelimited" | "cirrussearch-too-busy-error" => {
                    Fault::Busy(message, Duration::ZERO)
                }
                "cirrussearch-backend-error" => Fault::Passing(message),
                _ => Fault::Final(message),
            });
        }
        let mut warnings = body["warnings"].as_array().into_iter().flatten();
        if warnings.any(|warning| warning["code"] == "cirrussearch-timed-out") {
            return Err(Fault::partial());
        }
        if query.is_every_page() {
            return count(&body["query"]["statistics"]["articles"]);
        }
        let info = &body["query"]["searchinfo"];
        if info["approximate_totalhits"] == true {
            return Err(Fault::Final("the count was only a lower bound".into()));
        }
        count(&info["totalhits"])
    }

    fn fits(&self, query: &Query) -> bool {
        query.quoted(" ").chars().count() <= LONGEST_QUERY
    }

    fn probes(&self) -> &'static [Probe] {
        const EXACT: Probe = Probe::AtLeast {
            question: "Is a very common word counted in full?",
            phrase: "the",
            count: 1_000_000,
        };
        if self.is_english { &[EXACT] } else { &[] }
    }
}
