//! Flags that choose among the forms of one format.

use termsift_report::Format;

#[derive(clap::Args)]
pub(crate) struct TbxYear {
    /// The edition of TBX-Basic; OmegaT reads only 2008
    #[arg(long, value_name = "YEAR", default_value = "2008", value_parser = ["2008", "2019"])]
    tbx_year: String,
}

impl TbxYear {
    pub(crate) fn format(&self) -> Format {
        if self.tbx_year == "2019" { Format::Tbx2019 } else { Format::Tbx2008 }
    }
}
