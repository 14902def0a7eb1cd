import { render } from 'preact';

render(<h1>ticketgate</h1>, document.body);
