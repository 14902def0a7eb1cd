import type { components } from '../../../../generated/jira/api.ts';

type Schemas = components['schemas'];
export type Attachment = Schemas['Attachment'];
export type Comment = Schemas['Comment'];
export type FieldSchema = Schemas['FieldSchema'];
export type History = Schemas['History'];
export type Issue = Schemas['Issue'];
export type IssueEdit = Schemas['IssueEdit'];
export type IssueType = Schemas['IssueType'];
export type Link = Schemas['Link'];
export type LinkType = Schemas['LinkType'];
export type Option = Schemas['Option'];
export type Problem = Schemas['Problem'];
export type Project = Schemas['Project'];
export type Screen = Schemas['Screen'];
export type Sprint = Schemas['Sprint'];
export type Status = Schemas['Status'];
export type Transition = Schemas['Transition'];
export type User = Schemas['User'];
export type Version = Schemas['Version'];
export type Visibility = Schemas['Visibility'];
export type Worklog = Schemas['Worklog'];

/** A field, with whatever a screen says of it. One from the site's own list has no `operations`. */
export type Field = Schemas['Field'] & Schemas['ScreenField'];
