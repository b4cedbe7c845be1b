//! Any service that takes a query in its address and gives a count in JSON.

use super::{Fault, KEEPS_STOP_WORDS, Probe, Profile, Service, count, require_success};
use crate::{
    http::{Reply, web_address},
    query::Query,
    settings::{Problem, Settings},
};
use reqwest::{Client, RequestBuilder};
use serde_json::Value;
use std::time::Duration;
use url::{Url, form_urlencoded::byte_serialize};

struct Generic {
    template: String,
    pages_template: Option<String>,
    pointer: String,
    partial_pointer: Option<String>,
    and: String,
    /// Statuses by which this service says "slow down".
    retry_statuses: Vec<u16>,
    key: Option<String>,
}

pub(super) fn configure(settings: &mut Settings) -> Result<(Profile, Box<dyn Service>), Problem> {
    let url = settings.url(None)?;
    let service = Generic {
        template: settings.text("url")?,
        pages_template: settings.optional("pages_url")?,
        pointer: settings.text("pointer")?,
        partial_pointer: settings.optional("partial_pointer")?,
        and: settings.optional("and")?.unwrap_or_else(|| " AND ".into()),
        retry_statuses: settings.optional("retry_statuses")?.unwrap_or_default(),
        key: settings.secret("key_env", None)?,
    };
    // Anywhere else, a phrase could change which address is called.
    let (address, parameters) = service.template.split_once('?').unwrap_or_default();
    if address.contains('{') || !parameters.contains("{query}") {
        return Err(settings.problem("url", "needs {query}, and every {…} must come after the ?"));
    }
    if service.template.contains("{key}") && service.key.is_none() {
        return Err(settings.problem("url", "{key} needs `key_env`"));
    }
    if service.retry_statuses.iter().any(|status| !(400..600).contains(status)) {
        return Err(settings.problem("retry_statuses", "each must be from 400 to 599"));
    }
    for (key, pointer) in
        [("pointer", Some(&service.pointer)), ("partial_pointer", service.partial_pointer.as_ref())]
    {
        if pointer.is_some_and(|pointer| !pointer.starts_with('/')) {
            return Err(settings.problem(key, "must be a JSON pointer, such as \"/meta/count\""));
        }
    }
    if let Some(template) = &service.pages_template {
        web_address(template).map_err(|message| settings.problem("pages_url", message))?;
    } else if settings.optional::<u64>("pages")?.is_none() {
        return Err(
            settings.problem("pages", "give the collection's size, or a `pages_url` to ask")
        );
    }
    let profile = Profile {
        scope: format!("{} {} {:?}", service.pointer, service.and, service.pages_template),
        estimate: settings.optional("estimate")?.unwrap_or(false),
        ..Profile::new(url.host_str().unwrap_or_default(), url.clone(), 60)
    };
    Ok((profile, Box::new(service)))
}

fn encode(text: &str) -> String {
    byte_serialize(text.as_bytes()).collect()
}

impl Service for Generic {
    fn request(&self, client: &Client, _: Url, queries: &[Query]) -> RequestBuilder {
        let pages_template = self.pages_template.as_ref().filter(|_| queries[0].is_every_page());
        let template = pages_template.unwrap_or(&self.template);
        let address = template
            .replace("{key}", &encode(self.key.as_deref().unwrap_or_default()))
            .replace("{query}", &encode(&queries[0].quoted(&self.and)));
        match &self.key {
            Some(key) if !template.contains("{key}") => client.get(address).bearer_auth(key),
            _ => client.get(address),
        }
    }

    fn read(&self, reply: &Reply, _: &Query, _: usize) -> Result<u64, Fault> {
        let body = &reply.body;
        let at = |pointer: &str| body.pointer(pointer).unwrap_or(&Value::Null);
        let detail = body.get("message").unwrap_or(&body["error"]);
        require_success(reply, detail).map_err(|fault| {
            match self.retry_statuses.contains(&reply.status.as_u16()) {
                true => Fault::Busy(fault.message().into(), Duration::ZERO),
                false => fault,
            }
        })?;
        if !matches!(body["error"], Value::Null | Value::Bool(false)) {
            return Err(Fault::Final(detail.as_str().unwrap_or("the reply held an error").into()));
        }
        if self.partial_pointer.as_deref().is_some_and(|pointer| at(pointer) == true) {
            return Err(Fault::partial());
        }
        count(at(&self.pointer))
    }

    fn probes(&self) -> &'static [Probe] {
        &[KEEPS_STOP_WORDS]
    }
}
