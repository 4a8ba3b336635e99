// A lab with a kernel behind it.
import { showLab } from './lab.js';
import { Session } from './session.js';

export default () => {
  let session;
  return {
    initialize({ model }) {
      session = new Session(model);
    },
    render: context => showLab(session, context),
  };
};
