const NO_NETWORK = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** Only for our own constants, and for SVG that Vega has escaped. */
export const raw = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

/** The head of a page that is one file, and may fetch nothing. */
export const OfflineHead = ({ title, css }: { title: string; css: string }) => (
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content={NO_NETWORK} />
    <link rel="icon" href="data:," />
    <title>{title}</title>
    <style {...raw(css)} />
  </head>
);
